import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon, freePort } from '../../bench/operations/daemon.ts';
import { packagePath } from '../../judge/index.ts';

/** nginx on loopback, with deploy/nginx.conf as it is but for ports and paths. */
export async function startNginx(folder: string, sitePort: number) {
  const [certificate, key] = [join(folder, 'fullchain.pem'), join(folder, 'privkey.pem')];
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=hakam -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-out', certificate, '-keyout', key], { stdio: 'pipe' });
  const port = await freePort();
  const site = readFileSync(packagePath('deploy/nginx.conf'), 'utf8')
    .replace('127.0.0.1:3000', `127.0.0.1:${sitePort}`)
    .replace('listen 80', `listen unix:${folder}/plain.sock`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll(/\/etc\/ssl\/hakam|\/var\/log\/nginx/g, folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const main = `daemon off; master_process off; pid ${folder}/nginx.pid; error_log stderr notice; events {}`;
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { ${temporary.join(' ')} ${site} }`);
  // Its last words at a start, when it is listening already.
  const command = ['sh', '-c', 'exec nginx -e stderr -c "$0" 2>&1', join(folder, 'nginx.conf')];
  const daemon = await new Daemon(command, /getrlimit/).start();
  return { daemon, port, certificate, accessLog: () => readFileSync(join(folder, 'hakam.log'), 'utf8') };
}
