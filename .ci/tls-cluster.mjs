// A stand-in for a cluster with TLS and a password, and no indices. A caller learns that an index
// is missing only if it trusts the certificate and sends the credentials.
import { readFileSync } from "node:fs";
import { createServer } from "node:https";

const [port, key, certificate, credentials] = process.argv.slice(2);

createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (request, response) => {
  const known = request.headers.authorization === `Basic ${btoa(credentials)}`;
  const status = known ? 404 : 401;
  const type = known ? "index_not_found_exception" : "security_exception";
  response.writeHead(status, { "Content-Type": "application/json" });
  response.end(JSON.stringify({ error: { type, reason: type }, status }));
}).listen(Number(port), "127.0.0.1");
