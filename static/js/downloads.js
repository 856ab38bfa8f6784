// Fetches Python's large files, for the page and for the worker. A fault goes to `fail`, with its
// cause as loader.html names it, since Pyodide would only log it and wait for ever.

/** Requests the files at once, and hands them to whoever asks next. `count` may be null. */
export function fetchAhead(urls, count, fail) {
  const plainFetch = self.fetch;
  const responses = new Map(urls.map((url) => [String(url), plainFetch(url)]));

  responses.forEach(async (request, url) => {
    try {
      const response = await request;
      const { ok, status } = response;
      if (!ok) return fail("missing", { file: url.split("/").pop(), status });
      if (!count) return;
      const reader = response.clone().body.getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        count(chunk.value.length);
      }
    } catch {
      fail("interrupted");
    }
  });
  self.fetch = (resource, options) => {
    const early = responses.get(String(resource));
    responses.delete(String(resource));
    if (!responses.size) self.fetch = plainFetch;
    return early ?? plainFetch(resource, options);
  };
}

export function watchCompiling(fail) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (request, imports) => {
    try {
      return await instantiate(request, imports);
    } catch (error) {
      const { ok, headers } = await request;
      if (error instanceof RangeError) fail("memory");
      else if (ok && headers.get("Content-Type") !== "application/wasm") fail("mislabelled");
      // Any other TypeError is the download's, which has been reported.
      else if (!(error instanceof TypeError)) fail("uncompiled");
      throw error;
    }
  };
}
