import { once } from "node:events";
import { createServer } from "node:http";
import { Gateway } from "./gateway.ts";
import { choiceProblems, commandProblems, messageProblems } from "./limits.ts";
import { Message, snowflake } from "./message.ts";

const DEADLINE_MS = 3_000;
const EPHEMERAL = 64;
/** The callback types that each type of interaction allows. */
const CALLBACKS = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8] };

async function parseBody(request, bytes) {
  const type = request.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/")) return { body: bytes.length > 0 ? JSON.parse(bytes) : undefined, files: [] };
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const uploads = [...form].filter(([key]) => key !== "payload_json");
  const files = await Promise.all(
    uploads.map(async ([, file]) => ({ name: file.name, data: Buffer.from(await file.arrayBuffer()) })),
  );
  return { body: JSON.parse(form.get("payload_json")), files };
}

/** Discord on the loopback interface, built from its published API. It refuses what Discord would refuse. */
export class LoopbackDiscord {
  token = "MTAw.loopback.not-a-real-token";
  application = { id: "100000000000000001", name: "craps", integration_types_config: { 0: {} } };
  logins = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
  shards = 1;
  guilds = [];
  commands = [];
  emojis = [];
  /** Every request that was refused as malformed. */
  violations = [];
  /** Open interactions, by token. */
  exchanges = new Map();
  #faults = [];

  static async start(options = {}) {
    const discord = Object.assign(new LoopbackDiscord(), options);
    discord.server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
      const chunks = [];
      request
        .on("data", (chunk) => chunks.push(chunk))
        .on("end", () => discord.#serve(request, response, Buffer.concat(chunks)));
    });
    discord.gateway = new Gateway(discord, discord.server);
    await once(discord.server.listen(0, "127.0.0.1"), "listening");
    discord.apiUrl = `http://127.0.0.1:${discord.server.address().port}/api`;
    discord.gatewayUrl = `ws://127.0.0.1:${discord.server.address().port}`;
    return discord;
  }

  close() {
    this.gateway.drop();
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Answers the next request on a matching path with an error. With `landed`, Discord has acted on it all the same. */
  failNext(path, status, { code = 0, headers = {}, landed = false } = {}) {
    this.#faults.push({ path, status, code, headers, landed });
  }

  /** Sends an interaction. Its `answer` is the message, or the choices, that the player ends up with. */
  interact(payload, message) {
    const id = snowflake();
    const interaction = {
      id,
      token: `aW50ZXJhY3Rpb246${id}`,
      application_id: this.application.id,
      version: 1,
      ...payload,
    };
    const exchange = { interaction, message, sentAt: performance.now(), requests: [] };
    exchange.answer = new Promise((resolve) => {
      exchange.resolve = resolve;
    });
    this.exchanges.set(interaction.token, exchange);
    this.gateway.deliver(interaction);
    return exchange;
  }

  async #serve(request, response, bytes) {
    const path = decodeURIComponent(request.url.split("?")[0]).replace("/api/v10", "");
    const { body, files } = await parseBody(request, bytes);
    const [, kind, , token, ...rest] = path.split("/");
    const exchange = kind === "interactions" || kind === "webhooks" ? this.exchanges.get(token) : undefined;
    exchange?.requests.push({ method: request.method, kind, body });
    const route = () =>
      kind === "applications" || kind === "gateway"
        ? this.#application(request, path, body)
        : this.#interaction(exchange, `${request.method} ${rest.join("/")}`, body, files);

    const index = this.#faults.findIndex((fault) => fault.path.test(path));
    const [fault] = index < 0 ? [] : this.#faults.splice(index, 1);
    if (fault?.landed) route();
    const [status, json] = fault ? [fault.status, { code: fault.code, message: "A planned fault" }] : route();
    response.writeHead(status, { ...(json && { "content-type": "application/json" }), ...fault?.headers });
    response.end(json && JSON.stringify(json));
  }

  #refuse(problems) {
    this.violations.push(...problems);
    return [400, { code: 50035, message: `Invalid Form Body: ${problems}` }];
  }

  #application({ method, headers }, path, body) {
    if (headers.authorization !== `Bot ${this.token}`) return [401, { code: 0, message: "401: Unauthorized" }];
    const route = `${method} ${path.replace(this.application.id, ":id")}`;
    if (route === "GET /applications/@me") return [200, this.application];
    if (route === "GET /gateway/bot")
      return [200, { url: this.gatewayUrl, shards: this.shards, session_start_limit: this.logins }];
    if (route === "GET /applications/:id/emojis") return [200, { items: this.emojis }];
    if (route === "POST /applications/:id/emojis") {
      if (this.emojis.some(({ name }) => name === body.name))
        return [400, { code: 50035, message: "That name is taken" }];
      const png = Buffer.from(body.image.replace("data:image/png;base64,", ""), "base64");
      const valid = /^\w{2,32}$/.test(body.name) && png.toString("latin1", 1, 4) === "PNG" && png.length <= 256 * 1024;
      if (!valid) return this.#refuse([`${body.name} is not a valid emoji`]);
      this.emojis.push({ id: snowflake(), name: body.name });
      return [201, this.emojis.at(-1)];
    }
    if (route !== "PUT /applications/:id/commands") return this.#refuse([`there is no route ${route}`]);
    const installs = body.flatMap((command) => command.integration_types ?? []);
    const problems = commandProblems(body);
    if (!installs.every((type) => type in this.application.integration_types_config))
      problems.push("an install type is off");
    if (problems.length > 0) return this.#refuse(problems);
    this.commands = body;
    return [200, body];
  }

  #interaction(exchange, route, body, files) {
    if (!exchange) return [404, { code: 10062, message: "Unknown interaction" }];
    if (this.forbidUploads && files.length > 0) return [400, { code: 400001, message: "Uploads are limited here" }];
    if (route === "POST callback") return this.#callback(exchange, body, files);
    if (!exchange.callback) return [404, { code: 10015, message: "Unknown Webhook" }];
    if (route === "DELETE messages/@original") {
      exchange.original = undefined;
      return [204];
    }
    if (route !== "PATCH messages/@original" && route !== "POST ") return this.#refuse([`there is no route ${route}`]);
    const problems = messageProblems(body, files.length);
    if (problems.length > 0) return this.#refuse(problems);
    // A follow-up to a deferred message takes its place, and keeps its privacy.
    const edits = route !== "POST " || (exchange.callback === 5 && exchange.original);
    if (edits && !exchange.original) return [404, { code: 10008, message: "Unknown Message" }];
    this.#show(exchange, edits ? exchange.original : undefined, body, files);
    return [200, { id: snowflake() }];
  }

  #callback(exchange, { type, data = {} }, files) {
    if (exchange.callback) return [400, { code: 40060, message: "Interaction has already been acknowledged." }];
    if (performance.now() - exchange.sentAt > DEADLINE_MS)
      return [404, { code: 10062, message: "Unknown interaction" }];
    const problems =
      type === 8 ? choiceProblems(data.choices) : type === 4 || type === 7 ? messageProblems(data, files.length) : [];
    if (!CALLBACKS[exchange.interaction.type].includes(type))
      problems.push(`callback type ${type} is not allowed here`);
    if (problems.length > 0) return this.#refuse(problems);
    exchange.callback = type;
    if (type === 8) exchange.resolve(data.choices);
    else if (type === 5) exchange.original = new Message({}, { hidden: Boolean(data.flags & EPHEMERAL) });
    else if (type === 6) exchange.original = exchange.message;
    else exchange.original = this.#show(exchange, type === 7 ? exchange.message : undefined, data, files);
    return [204];
  }

  #show(exchange, existing, body, files) {
    const message =
      existing?.update(body, files) ?? new Message(body, { hidden: Boolean(body.flags & EPHEMERAL), files });
    exchange.resolve(message);
    return message;
  }
}
