import {
  createHmac,
  createPrivateKey,
  createPublicKey,
  hkdfSync,
  type KeyObject,
  sign,
  verify,
} from 'node:crypto';

/** PKCS #8's wrapping of an Ed25519 seed, as in RFC 8410. */
const PRIVATE_KEY_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

const derive = (secret: string | Buffer, purpose: string): Buffer =>
  Buffer.from(hkdfSync('sha256', secret, 'roshambo-room-1', purpose, 32));

/** What a computer holds of a room: all have the room key, and a teacher's has the signing key too. */
export class RoomKeys {
  /** Public: it begins the name of each of the room's files. */
  readonly id: string;
  readonly sealingKey: Buffer;
  readonly #tagKey: Buffer;

  private constructor(
    private readonly secret: Buffer,
    private readonly publicKey: KeyObject,
    private readonly privateKey?: KeyObject,
  ) {
    this.sealingKey = derive(secret, 'sealing');
    this.#tagKey = derive(secret, 'tags');
    this.id = this.tagOf(this.roomKey);
  }

  static ofCode(code: string): RoomKeys {
    const key = Buffer.concat([PRIVATE_KEY_PREFIX, derive(code, 'signing')]);
    const privateKey = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
    return new RoomKeys(derive(code, 'room'), createPublicKey(privateKey), privateKey);
  }

  static ofRoomKey(roomKey: string): RoomKeys {
    const [secret = '', x] = roomKey.split('.');
    const publicKey = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
    return new RoomKeys(Buffer.from(secret, 'base64url'), publicKey);
  }

  /** As the pupils' settings file holds it. */
  get roomKey(): string {
    return `${this.secret.toString('base64url')}.${this.publicKey.export({ format: 'jwk' }).x}`;
  }

  get canSign(): boolean {
    return this.privateKey !== undefined;
  }

  /** The same on every computer of the room, and of no use to anybody without its key. */
  tagOf(text: string): string {
    return createHmac('sha256', this.#tagKey).update(text).digest('hex').slice(0, 12);
  }

  /** Nothing on a pupil's computer. */
  sign(text: string): string | undefined {
    return this.privateKey && sign(null, Buffer.from(text), this.privateKey).toString('base64url');
  }

  isSigned(text: string, signature?: string): boolean {
    if (signature === undefined) return false;
    return verify(null, Buffer.from(text), this.publicKey, Buffer.from(signature, 'base64url'));
  }
}
