"""Takes a mail from standard input apart into the current folder: subject, body.html, and each picture as N NAME.

In body.html, a picture's name stands in place of its Content-ID, so an address that leads to no picture shows.
"""
import email
import email.policy
import pathlib
import sys

mail = email.message_from_binary_file(sys.stdin.buffer, policy=email.policy.default)
pathlib.Path("subject").write_text(mail["subject"], encoding="utf-8")
html = mail.get_body("html").get_content()
for number, part in enumerate(part for part in mail.walk() if part.get_content_maintype() == "image"):
    address = f'"cid:{part["content-id"].strip("<>")}"'
    assert address in html, f"nothing shows {address}"
    html = html.replace(address, f'"cid:{part.get_filename()}"')
    pathlib.Path(f"picture {number:02} {part.get_filename()}").write_bytes(part.get_content())
pathlib.Path("body.html").write_text(html, encoding="utf-8")
