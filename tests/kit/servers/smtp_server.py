"""aiosmtpd on loopback, with STARTTLS and a login. Run by servers.cpp as: smtp_server.py FOLDER PASSWORD PORT

Each mail that it takes becomes FOLDER/taken/N.eml, below a line that gives its recipients. A file in FOLDER named
"refuse ADDRESS", "drop ADDRESS" or "swallow ADDRESS" makes it refuse that recipient, hang up on hearing of him, or
hang up after taking his mail but before saying so. "dawdle ADDRESS" makes it take his mail and never say so, and "defer
LOGIN" makes it put off that login. It offers GSSAPI, as a server in a Windows domain does, and lets nobody in by it.
The last name that logged in is in FOLDER/login.
"""
import asyncio
import pathlib
import ssl
import sys

from aiosmtpd.smtp import SMTP, AuthResult

folder = pathlib.Path(sys.argv[1])


class Handler:
    async def auth_GSSAPI(self, server, arguments):
        return AuthResult(success=False, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if (folder / f"refuse {address}").exists():
            return "550 No such user"
        if (folder / f"drop {address}").exists():
            server.transport.abort()
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        number = len(list((folder / "taken").iterdir()))
        recipients = ",".join(envelope.rcpt_tos)
        (folder / "taken" / f"{number:04}.eml").write_bytes(recipients.encode() + b"\n" + envelope.content)
        if (folder / f"swallow {recipients}").exists():
            server.transport.abort()
        if (folder / f"dawdle {recipients}").exists():
            await asyncio.Event().wait()
        return "250 OK"


def check_login(server, session, envelope, mechanism, login):
    (folder / "login").write_bytes(login.login)
    if (folder / f"defer {login.login.decode()}").exists():
        return AuthResult(success=False, handled=False, message="454-4.7.0 Too many logins,\r\n454 4.7.0 come back later")
    return AuthResult(success=login.password.decode() == sys.argv[2], handled=False)


async def serve():
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    (folder / "taken").mkdir()
    server = await asyncio.get_running_loop().create_server(
        lambda: SMTP(Handler(), hostname="localhost", tls_context=tls, require_starttls=True,
                     authenticator=check_login, auth_required=True),
        "127.0.0.1", int(sys.argv[3]))
    await server.serve_forever()


asyncio.run(serve())
