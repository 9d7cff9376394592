import { WebSocketServer } from "ws";
import { snowflake } from "./message.ts";

const GUILDS_INTENT = 1;
const BACKLOG = 200;

/** Discord's gateway: identify, heartbeats, shards, and a resume that replays what was missed. */
export class Gateway {
  sessions = new Set();
  identifies = [];
  resumes = 0;

  constructor(discord, server) {
    this.discord = discord;
    this.sockets = new WebSocketServer({ server });
    this.sockets.on("connection", (socket) => {
      socket.on("error", () => {});
      socket.on("message", (text) => this.#hear(socket, JSON.parse(text)));
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get connected() {
    return [...this.sessions].filter(({ socket }) => socket.readyState === socket.OPEN).length;
  }

  /** To every session of the server's shard. Direct messages go to shard 0. */
  deliver(interaction) {
    for (const session of this.sessions) {
      const [shard, count] = session.shard;
      if (count === 1 || Number((BigInt(interaction.guild_id ?? 0) >> 22n) % BigInt(count)) === shard) {
        this.#dispatch(session, "INTERACTION_CREATE", interaction);
      }
    }
  }

  /** With no code, the connection just breaks. */
  drop(code) {
    for (const socket of this.sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  /** Forgets the sessions of processes that have gone. */
  prune() {
    for (const session of this.sessions)
      if (session.socket.readyState !== session.socket.OPEN) this.sessions.delete(session);
  }

  #dispatch(session, t, d) {
    const text = JSON.stringify({ op: 0, t, s: ++session.sequence, d });
    session.backlog[session.sequence % BACKLOG] = text;
    if (session.socket.readyState === session.socket.OPEN) session.socket.send(text);
  }

  #hear(socket, { op, d }) {
    if (op === 1) return socket.send(JSON.stringify({ op: 11 }));
    if (op !== 2 && op !== 6) return;
    if (d.token !== this.discord.token) return socket.close(4004);
    if (op === 2) return this.#identify(socket, d);
    const session = [...this.sessions].find(({ id }) => id === d.session_id);
    if (!session) return socket.send(JSON.stringify({ op: 9, d: false }));
    this.resumes++;
    session.socket = socket;
    for (let missed = d.seq + 1; missed <= session.sequence; missed++) socket.send(session.backlog[missed % BACKLOG]);
    this.#dispatch(session, "RESUMED", {});
  }

  #identify(socket, d) {
    const { application, guilds, closeOnIdentify, gatewayUrl } = this.discord;
    if (closeOnIdentify) return socket.close(closeOnIdentify);
    this.identifies.push(d);
    const session = { id: snowflake(), socket, shard: d.shard ?? [0, 1], sequence: 0, backlog: [] };
    this.#dispatch(session, "READY", {
      v: 10,
      user: { id: application.id, username: "craps", discriminator: "0", avatar: null, bot: true },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gatewayUrl,
      shard: session.shard,
      application: { id: application.id, flags: 0 },
    });
    if (d.intents & GUILDS_INTENT) for (const guild of guilds) this.#dispatch(session, "GUILD_CREATE", guild.whole());
    this.sessions.add(session);
  }
}
