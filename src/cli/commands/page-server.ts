import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const HEADERS = {
  // The browser itself then keeps the page from making a request elsewhere.
  "Content-Security-Policy": "default-src 'self'",
  "X-Content-Type-Options": "nosniff",
  // A page that is isolated like this gets a clock fine enough to time a short search.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** Serves a built page on loopback. Its files are read once, so no request ever names a path on the disk. */
export async function servePage(folder: string, port: number): Promise<Server> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => extname(name) in TYPES);
  const files = new Map(names.map((name) => [`/${name.replaceAll("\\", "/")}`, readFileSync(join(folder, name))]));
  const server = createServer(({ method, url = "/" }, response) => {
    const path = url.replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const file = files.get(path);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (file === undefined) response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    else {
      // An asset's name holds its hash. From the cache, an open page can start workers even after the server stops.
      const cache = path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache";
      response.writeHead(200, { ...HEADERS, "Content-Type": TYPES[extname(path)], "Cache-Control": cache }).end(file);
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}
