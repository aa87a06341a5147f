// Keeps role and owner checks inside server/access/. oxlint reads neither templates nor SQL, so this goes by the text.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROLE = String.raw`['"](?:admin|teacher|user)['"]`;
const OWNER = String.raw`\b(?:owner|teacher|maker)Id\b`;
const ACTOR = String.raw`(?:\w+\.)*(?:actor|viewer|user|teacher|organiser)\??\.id\b`;
const EQUALS = String.raw`\s*[!=]==?\s*`;

/** @type {[RegExp, string][]} */
const CHECKS = [
  [new RegExp(String.raw`\brole${EQUALS}${ROLE}|${ROLE}${EQUALS}[\w.?]*\brole\b`), 'a role check'],
  [/(?:includes|has|switch )\([\w.?]*(?:actor|viewer|user|teacher)\??\.role\)/, 'a role check'],
  [/\b(?:WHERE|AND|OR|ON)\s+\(*(?:\w+\.)?role\s*(?:=|<>|IN\b|IS\b)/, 'a role check in SQL'],
  [new RegExp(`${OWNER}${EQUALS}|${EQUALS}[\\w.?]*${OWNER}`), 'an owner check'],
  [new RegExp(`\\buserId${EQUALS}${ACTOR}|${ACTOR}${EQUALS}[\\w.?]*\\buserId\\b`), 'an author check'],
  [/\b(?:WHERE|AND|OR|ON)\s+\(*(?:\w+\.)?(?:owner|teacher)_id\s*(?:=|<>|IN\b|IS\b)/, 'an owner check in SQL'],
];

/** For a comparison that grants nothing, such as one that marks the viewer's own row. It stands just above, with its reason. */
const EXEMPTION = /\/\/ Grants nothing: \S/;

const root = process.argv[2] ?? '.';
const files = ['server', 'views', 'cli'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
);

for (const file of files.filter((name) => /\.(ts|ejs)$/.test(name) && !name.startsWith('server/access/'))) {
  const lines = readFileSync(join(root, file), 'utf8').split('\n');
  for (const [index, line] of lines.entries()) {
    const [, found] = CHECKS.find(([pattern]) => pattern.test(line)) ?? [];
    if (!found || EXEMPTION.test(lines.slice(Math.max(0, index - 2), index).join())) continue;
    console.error(`${file}:${index + 1}: ${found}. Ask the policy in server/access/ instead.`);
    process.exitCode = 1;
  }
}
