// The parts of this untyped IMAP server that imap.ts uses.
declare module 'hoodiecrow-imap' {
  import type { Server, Socket } from 'node:net';

  type Message = { uid: number; raw: string; flags: string[]; size?: number; fault?: string };
  type Mailbox = { uidvalidity: number; uidnext: number; messages: Message[] };
  type Connection = {
    socket: Socket;
    selectedMailbox: Mailbox;
    inputHandler: false | ((line: string) => void);
    scheduleCommand(line: string): void;
  };
  type Command = { tag: string; command: string; fault?: string };
  type Response = { tag: string; command?: string; attributes: unknown[]; skipResponse?: boolean };

  export default function hoodiecrow(options: object): {
    server: Server;
    connectionHandlers: ((connection: Connection) => void)[];
    outputHandlers: ((connection: Connection, response: Response, description: string, command?: Command) => void)[];
    fetchHandlers: Record<string, (connection: Connection, message: Message) => unknown>;
    getMailbox(path: string): Mailbox;
    appendMessage(mailbox: Mailbox, flags: string[], at: Date, raw: string): { message: Message };
  };
}
