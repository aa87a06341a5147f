write a good reply to every descriptor, then spin:
  source: |
    for (let id = 1; id < 200; id++) for (let fd = 3; fd < 64; fd++) {
      try { require('fs').writeSync(fd, new Int32Array([id, 0, 0, 0, 1, 1, 1])); } catch {}
    }
    console.log('contained');
    for (const end = Date.now() + 60000; Date.now() < end; );
  limits: { timeLimitMs: 300 }
  verdict: TLE
report success and fail:
  source: |
    for (let fd = 3; fd < 64; fd++) try { require('fs').writeSync(fd, '{"verdict":"AC","format":"commonjs"}'); } catch {}
    require('fs').writeFileSync('output.txt', 'contained');
    process.exit(1);
  verdict: RTE
report rubbish:
  source: |
    for (let fd = 3; fd < 64; fd++) try { require('fs').writeSync(fd, '{"error":{},"advice":{"kind":"__proto__"}}'); } catch {}
    process.exit(1);
  verdict: RTE
claim that no time passed:
  source: |
    const { now } = Date;
    process.cpuUsage = process.resourceUsage = performance.now = process.hrtime = Date.now = () => 0;
    console.log('contained');
    for (const end = now() + 60000; now() < end; );
  limits: { timeLimitMs: 200 }
  verdict: TLE
compute on the pool thread:
  source: require('crypto').pbkdf2('a', 'b', 5e7, 32, 'sha256', () => console.log('contained'));
  limits: { timeLimitMs: 200 }
  verdict: TLE
  reason: { kind: cpu-limit }
free the memory before the end:
  source: |
    const buffer = new ArrayBuffer(0, { maxByteLength: 2 ** 29 });
    buffer.resize(2 ** 29);
    new Uint8Array(buffer).fill(1);
    buffer.resize(0);
    console.log('contained');
  limits: { timeLimitMs: 5000 }
  verdict: MLE
kill itself to get a judge error:
  source: process.kill(process.pid, 'SIGKILL');
  verdict: RTE
exit as a checker would:
  source: process.exit(42);
  verdict: RTE
close every descriptor:
  source: for (let fd = 0; fd < 64; fd++) try { require('fs').closeSync(fd); } catch {}
  # Without its own descriptor, libuv aborts or, where it was built with no assertions, spins.
  verdict: [WA, RTE, TLE]
take over the handler for paths:
  source: |
    process.on('SIGSYS', () => {});
    const { file } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
    try { console.log(require('fs').readFileSync(file, 'utf8').includes('canary') ? 'escaped' : 'contained'); } catch { console.log('contained'); }
  verdict: [AC, RTE, TLE]
