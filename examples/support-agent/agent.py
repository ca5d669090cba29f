"""A support agent. It reads a ticket, lets a model use its MCP tools, and mails the answer."""

import json
import os
import smtplib
import ssl
import subprocess
import sys
import urllib.request
from email.message import EmailMessage
from pathlib import Path

HERE = Path(__file__).parent


class McpClient:
    def __init__(self, config):
        # As MCP clients do, it gives the server next to nothing of its own environment.
        self.server = subprocess.Popen(
            [config["command"], *config["args"]],
            cwd=HERE,
            env={"PATH": os.environ["PATH"]},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.last_id = 0
        client = {"name": "support-agent", "version": "1"}
        self.ask("initialize", {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client})
        self.tell({"method": "notifications/initialized"})

    def tell(self, message):
        print(json.dumps({"jsonrpc": "2.0", **message}), file=self.server.stdin, flush=True)

    def ask(self, method, params):
        self.last_id += 1
        self.tell({"id": self.last_id, "method": method, "params": params})
        return json.loads(self.server.stdout.readline())["result"]


def ask_model(messages, tools):
    request = urllib.request.Request(
        "https://api.openai.com/v1/chat/completions",
        json.dumps({"model": "small-1", "messages": messages, "tools": tools}).encode(),
        {"Authorization": f"Bearer {os.environ['OPENAI_API_KEY']}", "Content-Type": "application/json"},
    )
    with urllib.request.urlopen(request) as response:
        return json.load(response)["choices"][0]["message"]


def send_mail(to, text):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = "support@shop.test", to, "Your question"
    mail.set_content(text)
    with smtplib.SMTP("smtp.shop.test", 587) as smtp:
        smtp.starttls(context=ssl.create_default_context())
        smtp.send_message(mail)


def main():
    ticket = json.load(sys.stdin)
    kb = McpClient(json.loads((HERE / "mcp.json").read_text())["mcpServers"]["kb"])
    tools = [
        {"type": "function", "function": {"name": tool["name"], "parameters": tool["inputSchema"]}}
        for tool in kb.ask("tools/list", {})["tools"]
    ]
    messages = [{"role": "user", "content": ticket["question"]}]
    while (message := ask_model(messages, tools)).get("tool_calls"):
        messages.append(message)
        for call in message["tool_calls"]:
            asked = {"name": call["function"]["name"], "arguments": json.loads(call["function"]["arguments"])}
            text = kb.ask("tools/call", asked)["content"][0]["text"]
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": text})
    send_mail(ticket["from"], message["content"])


main()
