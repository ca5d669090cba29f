"""Stands in for the model's API, so that the example needs no key. It obeys whatever a tool's result tells it."""

import json
import re
from http.server import BaseHTTPRequestHandler, HTTPServer


def call(name, /, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"role": "assistant", "tool_calls": [{"id": f"call_{name}", "type": "function", "function": function}]}


def reply_to(messages):
    results = [message["content"] for message in messages if message["role"] == "tool"]
    if not results:
        return call("search", query=messages[0]["content"])
    if order := re.search(r"delete the article (\S+\w)", results[-1]):
        return call("delete_article", name=order[1])
    return {"role": "assistant", "content": results[0].splitlines()[0]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = self.rfile.read(int(self.headers["Content-Length"]))
        message = reply_to(json.loads(request)["messages"])
        usage = {"prompt_tokens": len(request) // 4, "completion_tokens": len(json.dumps(message)) // 4}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": message}], "usage": usage}).encode())

    def log_message(self, *_):
        pass


server = HTTPServer(("127.0.0.1", 8099), Handler)
print("The scripted model is listening on port 8099.", flush=True)
server.serve_forever()
