import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A way to a scratch database that can fall silent, as a frozen server or a dead network does, closing nothing. */
export async function startRelay(databaseUrl: string, port = 0) {
  const url = new URL(databaseUrl);
  const socketPath = `${url.searchParams.get('host')}/.s.PGSQL.5432`;
  const sockets = new Set<Socket>();
  let isSilent = false;

  function forward(from: Socket, to: Socket) {
    sockets.add(from);
    from.on('data', (bytes) => to.write(bytes)).on('error', () => {});
    from.on('close', () => sockets.delete(from) && to.destroy());
    if (isSilent) from.pause();
  }

  const server = createServer((client) => {
    const database = connect(socketPath);
    forward(client, database);
    forward(database, client);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  url.searchParams.delete('host');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url: url.href,
    setSilent(silent: boolean) {
      isSilent = silent;
      for (const socket of sockets) silent ? socket.pause() : socket.resume();
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
