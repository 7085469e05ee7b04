import { MIB } from '@shared/rules/limits';

const ROOM_BYTES = 128 * MIB;
const ROOM_BYTES_PER_SENDER = 64 * MIB;

/** Uploads are held in memory, so that an abort leaves nothing behind. One sender can't take all the room. */
export class UploadRoom {
  private total = 0;
  private readonly bySender = new Map<string, number>();

  fits(sender: string, bytes: number): boolean {
    return this.total + bytes <= ROOM_BYTES && (this.bySender.get(sender) ?? 0) + bytes <= ROOM_BYTES_PER_SENDER;
  }

  take(sender: string, bytes: number): void {
    const held = (this.bySender.get(sender) ?? 0) + bytes;
    this.total += bytes;
    if (held > 0) this.bySender.set(sender, held);
    else this.bySender.delete(sender);
  }

  free(sender: string, bytes: number): void {
    this.take(sender, -bytes);
  }
}
