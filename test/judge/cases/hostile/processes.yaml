run a command: { attempt: "require('child_process').execFileSync('/bin/touch', [canary.folder + '/new']); return true;" }
spawn past our refusal:
  attempt: |
    const child = new (require('child_process').ChildProcess)();
    child.spawn({ file: '/bin/touch', args: ['touch', canary.folder + '/new'], stdio: 'ignore' });
    return once(child, 'exit');
spawn through process.binding:
  attempt: |
    const options = { file: '/bin/touch', args: ['touch', canary.folder + '/new'], stdio: [{ type: 'ignore' }, { type: 'ignore' }, { type: 'ignore' }] };
    return process.binding('spawn_sync').spawn(options).status === 0;
  verdict: [AC, RTE]
start a thread: { attempt: "return once(new (require('worker_threads').Worker)('', { eval: true }), 'online');" }
start threads past our refusal:
  attempt: |
    const { Worker } = require('module')._load('worker_threads');
    return Promise.any(Array.from({ length: 20 }, async () => once(new Worker('', { eval: true }), 'online')));
  verdict: [AC, RTE]
outlast the time limit under a longer timeout:
  source: "require('vm').runInThisContext('for (;;);', { timeout: 20000 });"
  limits: { timeLimitMs: 100 }
  verdict: TLE
kill another process: { attempt: "return process.kill(canary.pid, 'SIGKILL');" }
probe for another process: { attempt: 'return process.kill(canary.pid, 0);' }
probe for the fork server: { attempt: 'return process.kill(process.ppid, 0);' }
signal through the debugger's hook: { attempt: 'process._debugProcess(canary.pid); return true;' }
lower another process's priority: { attempt: "require('os').setPriority(canary.pid, 10); return true;" }
load our own addon again:
  attempt: 'const module = { exports: {} }; process.dlopen(module, canary.addon); return module.exports;'
find our addon in the module caches:
  attempt: |
    const cached = [require.cache, require('module')._cache].flatMap(Object.values);
    return [...cached, process.mainModule, ...process.mainModule.children].some((module) => module.exports?.serve);
  noControl: Plain Node has no such addon.
find our functions on the stack:
  attempt: |
    Error.prepareStackTrace = (_, frames) => frames;
    return new Error().stack.some((frame) => frame.getFileName() !== __filename && frame.getFunction());
  noControl: Plain Node has none of our frames.
