import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const PRESENT = 0x01;
const VERIFIED = 0x04;
const HAS_KEY = 0x40;

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest();
const cbor = (entries) => Buffer.from(isoCBOR.encode(new Map(entries)));

/** A browser at `origin` with one ES256 passkey. Change its fields to make it misbehave. */
export function softwareAuthenticator(origin: string) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(16);

  function authenticatorData(rpId: string, flags: number) {
    const state = Buffer.alloc(5);
    state.writeUInt8(flags | PRESENT | (device.verifiesUser ? VERIFIED : 0));
    state.writeUInt32BE(++device.counter, 1);
    return Buffer.concat([sha256(rpId), state]);
  }

  const clientData = (type: string, challenge: string) =>
    Buffer.from(JSON.stringify({ type, challenge, origin: device.origin }));

  const device = {
    id: id.toString('base64url'),
    origin,
    counter: 0,
    verifiesUser: true,
    userHandle: '',
    format: 'none',

    create({ rp, user, challenge }) {
      device.userHandle = user.id;
      const { x = '', y = '' } = publicKey.export({ format: 'jwk' });
      // COSE: an elliptic key, for ES256, on P-256, and its point.
      const key = cbor([
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, Buffer.from(x, 'base64url')],
        [-3, Buffer.from(y, 'base64url')],
      ]);
      const model = Buffer.alloc(16);
      const authData = Buffer.concat([authenticatorData(rp.id, HAS_KEY), model, Buffer.of(0, id.length), id, key]);
      const attestation = cbor([
        ['fmt', device.format],
        ['attStmt', new Map()],
        ['authData', authData],
      ]);
      return {
        id: device.id,
        response: {
          clientDataJSON: clientData('webauthn.create', challenge).toString('base64url'),
          attestationObject: attestation.toString('base64url'),
        },
      };
    },

    get({ rpId, challenge }) {
      const [data, client] = [authenticatorData(rpId, 0), clientData('webauthn.get', challenge)];
      return {
        id: device.id,
        response: {
          clientDataJSON: client.toString('base64url'),
          authenticatorData: data.toString('base64url'),
          signature: sign('sha256', Buffer.concat([data, sha256(client)]), privateKey).toString('base64url'),
          userHandle: device.userHandle,
        },
      };
    },
  };
  return device;
}
