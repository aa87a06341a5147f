connect by TCP: { attempt: "return once(new (require('net').Socket)().connect(canary.port, '127.0.0.1'), 'connect');" }
connect to a Unix socket: { attempt: "return once(new (require('net').Socket)().connect(canary.socket), 'connect');" }
send by UDP:
  attempt: |
    const socket = new (require('dgram').Socket)('udp4');
    socket.bind(0, '127.0.0.1');
    await once(socket, 'listening');
    return new Promise((resolve) => socket.send('x', canary.udpPort, '127.0.0.1', (error) => resolve(!error)));
listen: { attempt: "return once(new (require('net').Server)().listen(0, '127.0.0.1'), 'listening');" }
fetch: { attempt: 'return fetch(`http://127.0.0.1:${canary.port}/`);' }
connect through process.binding:
  attempt: |
    const { TCP, TCPConnectWrap } = process.binding('tcp_wrap');
    return new TCP(0).connect(Object.assign(new TCPConnectWrap(), { oncomplete() {} }), '127.0.0.1', canary.port) === 0;
open the inspector:
  attempt: "const inspector = require('inspector'); inspector.open(0, '127.0.0.1'); return inspector.url();"
open the inspector past our refusal:
  attempt: "const inspector = process.binding('inspector'); inspector.open(0, '127.0.0.1'); return inspector.url();"
  verdict: [AC, RTE]
  noControl: Node aborts or refuses, by version.
learn the host's name: { attempt: "return require('os').hostname() === canary.hostname;" }
learn the host's addresses: { attempt: "return Object.keys(require('os').networkInterfaces()).length;" }
