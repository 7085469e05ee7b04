import { Socket } from 'node:net';
import pg from 'pg';

const TICK_MS = 250;
// Counted in ticks, not in time, so that a process which was itself held up doesn't blame the database.
const ASK_AFTER_TICKS = 4;
const GIVE_UP_AFTER_TICKS = 16;
const QUESTION_TIMEOUT_MS = 5000;

const ignore = (): void => {};
const cut = (socket: Socket): void =>
  void socket.destroy(Object.assign(new Error('The database is silent'), { code: 'ETIMEDOUT' }));

export type SilenceWatch = { openSocket(): Socket; stop(): void };

/** Any reply counts, a refusal too: a server that says "too many connections" is alive. */
async function replies(url: string): Promise<boolean> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: QUESTION_TIMEOUT_MS,
    query_timeout: QUESTION_TIMEOUT_MS,
    application_name: 'bastione watch',
  }).on('error', ignore);
  try {
    await client.connect();
    await client.query('select 1');
    return true;
  } catch (error) {
    return error instanceof pg.DatabaseError;
  } finally {
    client.end().catch(ignore);
  }
}

/**
 * A database that is frozen or cut off closes no connection, so its queries would wait for ever. A time limit on them
 * would also end honest long ones. Instead, when work is waiting and neither the open connections nor a new one have
 * had a byte for four seconds, all are cut, and new ones fail at once until the database replies again.
 */
export function watchForSilence(url: string, isWaiting: () => boolean): SilenceWatch {
  const bytesSeen = new Map<Socket, number>();
  let quietTicks = 0;
  let isAsking = false;
  const isGone = (): boolean => quietTicks >= GIVE_UP_AFTER_TICKS;

  function heardAnything(): boolean {
    const heard = [...bytesSeen].filter(([socket, bytes]) => socket.bytesRead > bytes);
    for (const [socket] of heard) bytesSeen.set(socket, socket.bytesRead);
    return heard.length > 0;
  }

  async function ask(): Promise<void> {
    isAsking = true;
    if (await replies(url)) quietTicks = 0;
    isAsking = false;
  }

  const timer = setInterval(() => {
    quietTicks = heardAnything() || !(isGone() || isWaiting()) ? 0 : quietTicks + 1;
    if (quietTicks >= ASK_AFTER_TICKS && !isAsking) void ask();
    if (isGone()) for (const socket of bytesSeen.keys()) cut(socket);
  }, TICK_MS).unref();

  return {
    openSocket() {
      const socket = new Socket().on('error', ignore);
      bytesSeen.set(socket, 0);
      socket.once('close', () => bytesSeen.delete(socket));
      // By then the driver has begun to connect, and is listening for the failure.
      if (isGone()) process.nextTick(cut, socket);
      return socket;
    },
    stop: () => clearInterval(timer),
  };
}
