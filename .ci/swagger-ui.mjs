// Clicks "Try it out" and "Execute" on every operation, as a new user would.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

const [service, executablePath, screenshot] = process.argv.slice(2);
const description = await (await fetch(`${service}/v3/api-docs`)).json();
const operations = Object.entries(description.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId }]) => ({ path, method, operationId })),
);
assert.ok(operations.length > 0);

const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.route(
    (url) => url.origin !== service,
    (route) => {
      faults.push(`A request left the service: ${route.request().url()}`);
      return route.abort();
    },
  );

  await page.goto(service);
  await page.locator(".opblock").first().waitFor();
  assert.equal(await page.locator(".opblock").count(), operations.length);

  for (const [number, { path, method, operationId }] of operations.entries()) {
    const block = page.locator(`.opblock[id$="-${operationId}"]`);
    await block.locator(".opblock-summary-control").click();
    await block.getByRole("button", { name: "Try it out" }).click();
    await block.getByRole("button", { name: "Execute" }).click();
    const answer = block.locator(".live-responses-table tr.response");
    const status = await answer.locator(".response-col_status").innerText();
    const body = await answer.innerText();
    const name = `${method.toUpperCase()} ${path}`;
    if (path.startsWith("/verify")) {
      assert.match(body, /no_cluster/, name);
    } else {
      assert.equal(status, "200", `${name}: ${body}`);
    }
    console.log(`${name}: ${parseInt(status)}`);
    if (number === 0) {
      await page.screenshot({ path: screenshot, fullPage: true });
    }
    await block.locator(".opblock-summary-control").click();
  }
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
}
