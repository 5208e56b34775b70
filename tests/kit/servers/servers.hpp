#pragma once

#include "tests/kit/kit.hpp"

#include <memory>

namespace vedette::kit {

/// A program that listens on a free port of 127.0.0.1 for as long as this lasts, with a folder of its own that holds a
/// new certificate.pem and key.pem for that address.
class Server {
public:
    Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    /// Returns once the port answers. Throws Failure, with the program's output, if it never does.
    void start(const std::vector<std::string>& command);

    int port() const { return port_; }
    const Folder& folder() const { return folder_; }
    /// What lets `vedette` trust it and log in.
    std::map<std::string, std::string> environment() const;

    static constexpr const char* password = "open-sesame";

private:
    struct Process;

    Folder folder_;
    int port_;
    std::unique_ptr<Process> process_;
};

struct TakenMail {
    /// From the envelope, with commas between.
    std::string recipients;
    std::string bytes;
};

/// Debian's aiosmtpd, which insists on STARTTLS and a login.
class SmtpServer : public Server {
public:
    SmtpServer();

    std::string url() const;
    std::vector<TakenMail> taken() const;
    /// `trouble` is "refuse", "drop", "swallow", "dawdle" or "defer": see smtp_server.py.
    void make_trouble(const std::string& trouble, const std::string& address) const;
    void end_trouble(const std::string& trouble, const std::string& address) const;
};

/// Debian's Dovecot, over TLS, with mailboxes that any login shares.
class ImapServer : public Server {
public:
    /// `settings` are added to dovecot.conf.
    explicit ImapServer(const std::string& settings = "");

    std::string url() const;
    void deliver(std::string_view mail);
    /// Makes a mailbox with one mail. `name` is as Dovecot keeps it: in modified UTF-7, with "." between its levels.
    void add_mailbox(const std::string& name, std::string_view mail) const;
    /// The server will hang up when it is asked for the last mail that was delivered.
    void spoil_last_mail() const;
    void mend_last_mail() const;
    /// Its file.
    Path last_mail() const;

private:
    int delivered_ = 0;
};

} // namespace vedette::kit
