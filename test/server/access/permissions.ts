// Who may use each route. This is stated apart from the routes on purpose: the walk holds the site against it.

export const PEOPLE = ['guest', 'other', 'student', 'teacher', 'manager', 'admin'] as const;
export type Person = (typeof PEOPLE)[number];

/** `student` owns the submission and the token that the paths name. `manager` is the teacher who owns the rest. */
export const ADMITTED = {
  everyone: PEOPLE,
  /** Guests too, unless the site requires a login. */
  public: PEOPLE,
  users: ['other', 'student', 'teacher', 'manager', 'admin'],
  'owner and managers': ['student', 'manager', 'admin'],
  owner: ['student'],
  'all but its organisers': ['other', 'student', 'teacher'],
  teachers: ['teacher', 'manager', 'admin'],
  'the class': ['student', 'manager', 'admin'],
  managers: ['manager', 'admin'],
  admins: ['admin'],
  /** These take a secret of their own, which no account stands in for. */
  nobody: [],
} satisfies Record<string, readonly Person[]>;

export type Permission = keyof typeof ADMITTED;

export const STATED: Record<Permission, string[]> = {
  everyone: [
    'get /assets/:name',
    'get /healthz',
    'get /login',
    'post /login',
    'get /register',
    'post /register',
    'post /logout',
    'post /problems/:slug/hold',
    'get /api/v1/openapi.json',
  ],
  public: [
    'get /contests',
    'get /contests/:slug',
    'get /contests/:slug/live',
    'get /contests/:slug/standings',
    'get /contests/:slug/standings.csv',
    'get /contests/:slug/projector',
    'get /contests/:slug/messages',
    'get /api/v1/contests',
    'get /api/v1/contests/:slug',
    'get /api/v1/contests/:slug/standings',
    'get /api/v1/contests/:slug/messages',
    'get /',
    'get /api',
    'get /feed',
    'get /help',
    'get /help/teachers',
    'get /ranking',
    'get /users/:username',
    'get /problems',
    'get /problems/:slug',
    'get /problems/:slug/images/:name',
    'get /problems/:slug/examples/:number/input',
    'get /problems/:slug/examples/:number/answer',
    'get /problems/:slug/editorial',
    'get /problems/:slug/solutions',
    'get /problems/:slug/golf',
    'get /problems/:slug/submit',
    'get /problems/:slug/run',
    'get /problems/:slug/hold',
    'post /source-file',
    'get /api/v1/feed',
    'get /api/v1/problems',
    'get /api/v1/problems/:slug',
    'get /api/v1/problems/:slug/examples/:number/:file',
  ],
  users: [
    'post /contests/:slug/virtual',
    'get /contests/:slug/submissions',
    'post /contests/:slug/messages',

    'post /api/v1/contests/:slug/messages',
    'post /problems/:slug/submit',
    'post /problems/:slug/run',
    'post /problems/:slug/draft',
    'post /problems/:slug/editorial',
    'get /submissions',
    'get /submissions/live',
    'get /submissions/:id',
    'get /submissions/:id/live',
    'get /submissions/:id/verdict',
    'get /classes',
    'post /classes/join',
    'get /settings',
    'post /settings/language',
    'post /settings/password',
    'post /settings/tokens',
    'get /api/v1/me',
    'get /api/v1/submissions',
    'post /api/v1/submissions',
    'get /api/v1/submissions/:id',
    'post /api/v1/runs',
  ],
  'owner and managers': [
    'get /submissions/:id/search',
    'post /submissions/:id/search',
    'get /submissions/:id/tests/:number/input',
    'get /submissions/:id/tests/:number/answer',
    'get /api/v1/submissions/:id/source',
    'get /api/v1/submissions/:id/tests/:number/:file',
  ],
  owner: ['post /submissions/:id/share', 'post /submissions/:id/unshare', 'post /settings/tokens/:id/revoke'],
  'all but its organisers': ['post /contests/:slug/join', 'post /api/v1/contests/:slug/join'],
  teachers: ['post /classes', 'get /new-contest', 'post /new-contest', 'post /api/v1/contests'],
  'the class': ['get /classes/:id', 'get /assignments/:id'],
  managers: [
    'get /contests/:slug/similarity',
    'get /classes/:id/settings',
    'get /classes/:id/students',
    'get /classes/:id/students/:username',
    'get /classes/:id/roster',
    'get /classes/:id/new-assignment',
    'get /classes/:id/gradebook',
    'get /classes/:id/gradebook.csv',
    'post /classes/:id/name',
    'post /classes/:id/joinable',
    'post /classes/:id/archived',
    'post /classes/:id/passwords',
    'post /classes/:id/roster',
    'post /classes/:id/new-assignment',
    'post /classes/:id/students/:username/name',
    'post /classes/:id/students/:username/move',
    'post /classes/:id/students/:username/remove',
    'post /classes/:id/students/:username/password',
    'get /assignments/:id/edit',
    'get /assignments/:id/gradebook.csv',
    'get /assignments/:id/similarity',
    'get /assignments/:id/students/:username',
    'post /assignments/:id/edit',
    'post /assignments/:id/delete',
    'post /assignments/:id/students/:username/extension',
    'post /assignments/:id/students/:username/override',
    'get /contests/:slug/manage',
    'get /contests/:slug/edit',
    'get /contests/:slug/messages/:id',
    'post /contests/:slug/messages/:id',
    'post /contests/:slug/edit',
    'post /contests/:slug/delete',
    'post /contests/:slug/disqualify',
    'post /contests/:slug/reinstate',
    'post /contests/:slug/reveal',
    'patch /api/v1/contests/:slug',
    'delete /api/v1/contests/:slug',
    'put /api/v1/contests/:slug/messages/:id/answer',
    'patch /api/v1/contests/:slug/contestants/:username',
    'post /api/v1/contests/:slug/reveal',
  ],
  admins: ['get /metrics'],
  nobody: [
    'get /classes/:id/slips/:job',
    'post /classes/:id/slips/:job/apply',
    'post /classes/:id/slips/:job/discard',
    'post /classes/:id/slips/:job/remake',
    'get /jobs/:job/live',
    'post /jobs/:job/cancel',
    'get /setup/:token',
    'post /setup/:token',
    'get /workers/check',
    'get /workers/files/:hash',
  ],
};

/** What follows `/admin`, for a route that is there. */
export function adminPathOf(route: string): string | undefined {
  return /^\w+ (?:\/api\/v1)?\/admin(\/.*|)$/.exec(route)?.[1];
}

/** `route` is a method and a path. Under `/admin`, problems are for teachers, and the rest is for admins. */
export function permissionOf(route: string): Permission | undefined {
  const adminPath = adminPathOf(route);
  if (adminPath?.startsWith('/problems/:slug')) return 'managers';
  if (adminPath !== undefined)
    return /^(|\/new-problem|\/problems|\/imports?(\/.*)?)$/.test(adminPath) ? 'teachers' : 'admins';
  return (Object.keys(STATED) as Permission[]).find((permission) => STATED[permission].includes(route));
}
