// The routes as the OpenAPI description has them, so that a new one is tested without being listed.
import { execFileSync } from "node:child_process";
import { program } from "./processes.js";

/** @typedef {import("./client.js").Json} Json */
/** @typedef {{path: string, body: Json}} Request */

const description = JSON.parse(execFileSync(program, ["openapi"], { encoding: "utf8" }));

/**
 * A schema without its indirections. Of alternatives it takes the first that is not null.
 * @param {Json} schema
 * @returns {Json}
 */
export function plain(schema) {
  if (schema?.$ref) return plain(description.components.schemas[schema.$ref.split("/").at(-1)]);
  if (schema?.oneOf) return plain(schema.oneOf.find((/** @type {Json} */ one) => one.type !== "null"));
  if (!schema?.allOf) return { ...schema, type: [schema?.type].flat()[0] };
  /** @type {Json[]} */
  const parts = schema.allOf.map(plain);
  const properties = Object.assign({}, ...parts.map((part) => part.properties));
  return { type: "object", properties, required: parts.flatMap((part) => part.required ?? []) };
}

/**
 * The least that fits a schema, with the values in `known` for the fields that it names.
 * @param {Json} schema
 * @param {Record<string, Json>} known
 * @returns {Json}
 */
function exampleOf(schema, known) {
  const { type, properties = {}, required = [], minimum, enum: choices } = plain(schema);
  if (type !== "object") return choices?.[0] ?? { string: "Heron", boolean: true, array: [] }[String(type)] ?? minimum ?? 1;
  const names = Object.keys(properties).filter((name) => name in known || required.includes(name));
  return Object.fromEntries(names.map((name) => [name, known[name] ?? exampleOf(properties[name], known)]));
}

export class Route {
  /**
   * @param {string} method
   * @param {string} template
   * @param {Json} operation
   */
  constructor(method, template, operation) {
    this.method = method.toUpperCase();
    this.template = template.replace("/api/v1", "");
    /** Such as "POST /games/{id}/draw". */
    this.name = `${this.method} ${this.template}`;
    this.isWrite = this.method === "POST";
    this.needsToken = operation.security.length === 1;
    /** @type {Json[]} */
    this.query = (operation.parameters ?? []).filter((/** @type {Json} */ parameter) => parameter.in === "query");
    this.body = operation.requestBody && plain(operation.requestBody.content["application/json"].schema);
    this.reply = plain(operation.responses[200]?.content?.["application/json"]?.schema);
  }

  /**
   * A sound request about the things of a scene.
   * @param {import("./scene.js").Scene} scene
   * @returns {Request}
   */
  about({ things, fields, bodies }) {
    const path = this.template.replaceAll(/\{\w+\}/g, (blank, at) => {
      const thing = this.template.slice(0, at) + blank;
      if (!(thing in things)) throw new Error(`scene.js has nothing for ${thing}`);
      return things[thing];
    });
    const needed = this.query.filter(({ required }) => required);
    const query = new URLSearchParams(needed.map(({ name, schema }) => [name, fields[name] ?? exampleOf(schema, fields)]));
    const body = this.body && exampleOf(this.body, { ...fields, ...bodies[this.template] });
    return { path: query.size > 0 ? `${path}?${query}` : path, body };
  }
}

export const routes = Object.entries(description.paths).flatMap(([template, operations]) =>
  Object.entries(operations).map(([method, operation]) => new Route(method, template, operation)),
);
