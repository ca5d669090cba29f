"""Sinkbox from Python, with the standard library alone. Start `sinkbox serve`, then run `python3 -m unittest`."""

import json
import os
import smtplib
import unittest
from email.message import EmailMessage
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SINKBOX_URL = os.environ.get("SINKBOX_URL", "http://127.0.0.1:8025")


def send_receipt(env: dict[str, str], to: str, amount: str) -> None:
    """The code under test."""
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "shop@example.test", to, "Your refund"
    message.set_content(f"We refunded {amount}.")
    with smtplib.SMTP(env["SMTP_HOST"], int(env["SMTP_PORT"]), local_hostname="localhost") as smtp:
        smtp.login(env["SMTP_USER"], env["SMTP_PASS"])
        smtp.send_message(message)


def post(path: str, body: dict) -> dict:
    request = Request(SINKBOX_URL + path, json.dumps(body).encode(), {"Content-Type": "application/json"})
    try:
        with urlopen(request) as response:
            return json.load(response)
    except HTTPError as error:
        raise RuntimeError(json.load(error)["detail"]) from None


class SinkboxCase(unittest.TestCase):
    def setUp(self) -> None:
        self.box = post("/api/sandboxes", {"name": self.id()})
        # The close checks every upper bound again, so a late duplicate still fails the test.
        self.addCleanup(self.judge, "close")

    def judge(self, action: str, **body: object) -> dict:
        verdict = post(f"/api/sandboxes/{self.box['id']}/{action}", body)
        if not verdict["pass"]:
            self.fail(verdict["message"])
        return verdict


class ReceiptTest(SinkboxCase):
    def test_tells_the_customer_once(self) -> None:
        send_receipt(self.box["env"], "ann@example.test", "$40.00")

        verdict = self.judge("expect", only=[{"kind": "email", "to": "ann@example.test", "mentions": "$40.00"}])
        self.assertEqual(verdict["effects"][0]["subject"], "Your refund")

    def test_a_wrong_amount_is_caught_and_explained(self) -> None:
        send_receipt(self.box["env"], "ann@example.test", "$4,000.00")

        with self.assertRaisesRegex(AssertionError, r"the message states \$4,000\.00"):
            self.judge("expect", match={"kind": "email", "mentions": "$40.00"}, timeoutMs=0)
