// The API reference, drawn from the service's own OpenAPI document.

import { byId, make } from "./dom.js";
import { curl } from "./traffic.js";

/** @type {OpenApi} */
const { info, paths, components } = await fetch("openapi.json", { cache: "no-cache" })
  .then((response) => (response.ok ? response.json() : Promise.reject(new Error(`HTTP status ${response.status}`))))
  .catch((error) => {
    byId("failure").append(`openapi.json could not be loaded (${error.message}). Reload the page to try again.`);
    return { info: {}, paths: {}, components: { schemas: {} } };
  });

/** Text in which backticks mark code. */
const prose = (text = "") => text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));

/** @param {Schema} schema */
const nameOf = (schema) => schema.$ref?.split("/").pop() ?? "";

/** @param {Schema} schema @returns {(Node | string)[]} */
function typeOf(schema) {
  if (schema.$ref) return [make("a", { href: `#message-${nameOf(schema)}` }, nameOf(schema))];
  if (schema.items) return ["list of ", ...typeOf(schema.items)];
  if (typeof schema.additionalProperties === "object") return ["map to ", ...typeOf(schema.additionalProperties)];
  return [schema.format ? `${schema.type} (${schema.format})` : (schema.type ?? "any")];
}

/** @param {string} name @param {Schema} schema */
const field = (name, schema, description = schema.description) =>
  make(
    "div",
    {},
    make("dt", {}, name),
    make("dd", { className: "quiet" }, ...typeOf(schema)),
    make("dd", {}, ...prose(description)),
  );

/** @param {Schema} [schema] */
const fieldsOf = (schema) => Object.entries(schema?.properties ?? {}).map(([name, its]) => field(name, its));

/** A request to copy or to run here. @param {string} route @param {Parameter[]} parameters @param {Schema} [schema] */
function example(route, parameters, schema) {
  const [method, path] = route.split(" /");
  const given = parameters.filter((parameter) => parameter.example);
  const url = new URL(
    path.replace(/\{(\w+)\}/, (_, name) => `${given.find((its) => its.name === name)?.example}`),
    location.href,
  );
  url.search = given
    .flatMap(({ name, example: value, in: place }) => (place === "query" ? `${name}=${value}` : []))
    .join("&");
  const body = schema && JSON.stringify(schema.examples?.[0]);
  const [run, answer] = [make("button", {}, "Run"), make("pre", { hidden: true })];
  run.onclick = async () => {
    const text = await fetch(url, { method, body }).then((response) => response.text(), String);
    Object.assign(answer, {
      hidden: false,
      textContent: text.startsWith("{") ? JSON.stringify(JSON.parse(text), null, 2) : text,
    });
  };
  return [make("div", { className: "example" }, make("pre", {}, curl(url, body)), run), answer];
}

/** @param {string} route @param {Operation} operation */
function call(route, { operationId, summary, parameters = [], requestBody, responses }) {
  const [body] = Object.values(requestBody?.content ?? {});
  const [[mediaType, answer]] = Object.entries(responses[200].content ?? {});
  const [refusal] = Object.values(responses.default.content ?? {});
  const fields = body
    ? fieldsOf(components.schemas[nameOf(body.schema)])
    : parameters.map(({ name, schema, description }) => field(name, schema, description));
  const answers = answer.schema.$ref ? typeOf(answer.schema) : [mediaType];
  return make(
    "section",
    { id: operationId },
    make("h3", {}, operationId, make("code", {}, route)),
    make("p", {}, ...prose(summary)),
    make("dl", {}, ...fields),
    make("p", {}, "Answers with ", ...answers, ", or refuses with ", ...typeOf(refusal.schema), "."),
    ...example(route, parameters, body && components.schemas[nameOf(body.schema)]),
  );
}

/** @param {[string, Schema]} entry */
const message = ([name, schema]) =>
  make(
    "section",
    { id: `message-${name}` },
    make("h3", {}, name),
    make("p", {}, ...prose(schema.description)),
    make("dl", {}, ...fieldsOf(schema)),
  );

const calls = Object.entries(paths).flatMap(([path, verbs]) =>
  Object.entries(verbs).map(([verb, operation]) => call(`${verb.toUpperCase()} ${path}`, operation)),
);
byId("about").append(...prose(info.description));
byId("contents").append(...calls.map(({ id }) => make("a", { href: `#${id}` }, id)));
byId("operations").append(...calls);
byId("schemas").append(...Object.entries(components.schemas).map(message));
document.getElementById(location.hash.slice(1))?.scrollIntoView();
