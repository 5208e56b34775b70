"""Takes a mail from standard input apart into the current folder: subject, body.html, and each picture as N NAME."""
import email
import email.policy
import pathlib
import sys

mail = email.message_from_binary_file(sys.stdin.buffer, policy=email.policy.default)
pathlib.Path("subject").write_text(mail["subject"], encoding="utf-8")
pathlib.Path("body.html").write_text(mail.get_body("html").get_content(), encoding="utf-8")
for number, part in enumerate(part for part in mail.walk() if part.get_content_maintype() == "image"):
    pathlib.Path(f"picture {number:02} {part['content-id'].strip('<>')}").write_bytes(part.get_content())
