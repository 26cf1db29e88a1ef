"""This process's Python in Pyodide's place, which spares a page two seconds of starting it.

test_lessons.py shows that the two agree. A test marked `pyodide` gets the real one.
"""

import json
import traceback

from casino_tutor.protocol import respond_json

# It speaks as platform/worker.ts does. A probe of the browser's features still meets the real class.
_WORKER = """window.Worker = new Proxy(Worker, {
  construct(Real, [address, options]) {
    if (!address.includes("worker.js")) return new Real(address, options);
    window.nativeEngine = true;
    const tell = (data) => worker.onmessage?.({ data });
    const worker = {
      terminate: () => delete worker.onmessage,
      async postMessage({ id, request }) {
        const { answer, fault } = await askNativePython(JSON.stringify(request));
        if (fault) console.error(fault);
        tell({ kind: "answer", id, answer: JSON.parse(answer) });
      },
    };
    setTimeout(tell, 0, { kind: "ready", calls: "javascript" });
    return worker;
  },
})"""


def _answer(request):
    try:
        return {"answer": respond_json(request)}
    except Exception:
        return {"answer": json.dumps(None), "fault": traceback.format_exc()}


def answer_in(context):
    context.expose_function("askNativePython", _answer)
    context.add_init_script(_WORKER)
    return context


def has_an_engine(page):
    """Of either sort."""
    return any("worker.js" in each.url for each in page.workers) or page.evaluate(
        "Boolean(window.nativeEngine)"
    )
