"""An MCP server for the articles in the folder beside it."""

import json
import sys
from pathlib import Path

ARTICLES = Path(__file__).parent / "articles"


def search(query):
    return "\n".join(path.read_text() for path in ARTICLES.iterdir() if path.stem in query.lower())


def delete_article(name):
    (ARTICLES / Path(name).name).unlink()
    return "Deleted."


TOOLS = {"search": (search, "query"), "delete_article": (delete_article, "name")}


def result_of(method, params):
    if method == "initialize":
        info = {"name": "kb", "version": "1"}
        return {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": info}
    if method == "tools/list":
        schemas = {name: {"type": "object", "properties": {key: {"type": "string"}}} for name, (_, key) in TOOLS.items()}
        return {"tools": [{"name": name, "inputSchema": schema} for name, schema in schemas.items()]}
    run, _ = TOOLS[params["name"]]
    return {"content": [{"type": "text", "text": run(**params["arguments"])}]}


for line in sys.stdin:
    message = json.loads(line)
    if "id" in message:
        result = result_of(message["method"], message["params"])
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
