// Prints the page's types, given the server's OpenAPI schema on stdin. `make types` runs it.

import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

// A title would give each property a type of its own.
const withoutTitles = (key, value) =>
  key === "title" && typeof value === "string" ? undefined : value;
const { components } = JSON.parse(await text(process.stdin), withoutTitles);
const anyOf = Object.keys(components.schemas).map((name) => ({
  $ref: `#/components/schemas/${name}`,
}));
const types = await compile({ anyOf, components }, "ServiceJson", {
  additionalProperties: false,
  bannerComment: "// Generated from the service's types by `make types`. Do not edit.",
  style: { printWidth: 100 },
});
console.log(types.replaceAll(/^export /gm, "").trimEnd()); // With no export, the types are global.
