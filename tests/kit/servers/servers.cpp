#include "tests/kit/servers/servers.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <gio/gio.h>
#include <grp.h>
#include <netinet/in.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace vedette::kit {
namespace {

namespace fs = std::filesystem;

sockaddr_in loopback(int port) {
    return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
}

int free_port() {
    const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const bool bound = ::bind(probe, reinterpret_cast<sockaddr*>(&address), size) == 0 &&
                       ::getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size) == 0;
    ::close(probe);
    if (!bound) {
        throw Failure("there is no free port");
    }
    return ntohs(address.sin_port);
}

bool answers(int port) {
    const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address = loopback(port);
    const bool connected = ::connect(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    ::close(probe);
    return connected;
}

/// Dovecot will not read mail as root.
const passwd& mail_user() {
    return *(::geteuid() == 0 ? ::getpwnam("nobody") : ::getpwuid(::geteuid()));
}

void make_maildir(const Path& folder) {
    for (const Path& each : {folder, folder / "cur", folder / "new", folder / "tmp"}) {
        fs::create_directory(each);
        if (::chown(each.c_str(), mail_user().pw_uid, mail_user().pw_gid) != 0) {
            throw Failure("cannot give the mailbox to its user");
        }
    }
}

std::string dovecot_configuration(const std::string& folder, int port) {
    const std::map<std::string, std::string> values{{"@folder@", folder},
                                                    {"@user@", mail_user().pw_name},
                                                    {"@group@", ::getgrgid(mail_user().pw_gid)->gr_name},
                                                    {"@port@", std::to_string(port)},
                                                    {"@password@", Server::password}};
    std::string text = read_file(data_folder() / "tests/kit/servers/dovecot.conf");
    for (const auto& [name, value] : values) {
        text = replace_all(text, name, value);
    }
    return text;
}

} // namespace

struct Server::Process {
    std::unique_ptr<GSubprocess, decltype(&g_object_unref)> child{nullptr, g_object_unref};
};

Server::Server() : port_(free_port()), process_(std::make_unique<Process>()) {
    const Ran made = run_program({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                  "-nodes", "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1",
                                  "-keyout", "key.pem", "-out", "certificate.pem"},
                                 {.working_folder = folder_.path()});
    if (made.status != 0) {
        throw Failure(made.err);
    }
}

Server::~Server() {
    if (process_->child) {
        g_subprocess_send_signal(process_->child.get(), SIGTERM);
        g_subprocess_wait(process_->child.get(), nullptr, nullptr);
    }
}

void Server::start(const std::vector<std::string>& command) {
    const std::unique_ptr<GSubprocessLauncher, decltype(&g_object_unref)> launcher(
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE), g_object_unref);
    g_subprocess_launcher_set_stderr_file_path(launcher.get(), (folder_.path() / "log").c_str());
    // So that it does not outlive a test that crashes.
    g_subprocess_launcher_set_child_setup(
        launcher.get(), [](void* /*data*/) { ::prctl(PR_SET_PDEATHSIG, SIGTERM); }, nullptr, nullptr);
    std::vector<const char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), &std::string::c_str);
    process_->child.reset(g_subprocess_launcher_spawnv(launcher.get(), words.data(), nullptr));
    while (!answers(port_)) {
        if (!process_->child || g_subprocess_get_identifier(process_->child.get()) == nullptr) {
            throw Failure(command.front() + " did not start. ./run test installs it.\n" +
                          (folder_.has("log") ? folder_.read("log") : ""));
        }
        g_usleep(20000);
    }
}

std::map<std::string, std::string> Server::environment() const {
    return {{"VEDETTE_CA_FILE", folder_.text() + "/certificate.pem"}, {"VEDETTE_MAIL_PASSWORD", password}};
}

SmtpServer::SmtpServer() {
    start({"/usr/bin/python3", (data_folder() / "tests/kit/servers/smtp_server.py").string(), folder().text(), password,
           std::to_string(port())});
}

std::string SmtpServer::url() const {
    return fmt::format("smtp://127.0.0.1:{}", port());
}

std::vector<TakenMail> SmtpServer::taken() const {
    std::vector<TakenMail> mails;
    for (const auto& [name, bytes] : folder().files("taken")) {
        mails.push_back({bytes.substr(0, bytes.find('\n')), bytes.substr(bytes.find('\n') + 1)});
    }
    return mails;
}

void SmtpServer::make_trouble(const std::string& trouble, const std::string& address) const {
    folder().write(trouble + " " + address, "");
}

void SmtpServer::end_trouble(const std::string& trouble, const std::string& address) const {
    fs::remove(folder().path() / (trouble + " " + address));
}

ImapServer::ImapServer(const std::string& settings) {
    fs::permissions(folder().path(), fs::perms::others_exec | fs::perms::group_exec, fs::perm_options::add);
    make_maildir(folder().path() / "mail");
    folder().write("dovecot.conf", dovecot_configuration(folder().text(), port()) + settings);
    start({"/usr/sbin/dovecot", "-F", "-c", folder().text() + "/dovecot.conf"});
}

std::string ImapServer::url() const {
    return fmt::format("imaps://127.0.0.1:{}", port());
}

Path ImapServer::last_mail() const {
    return folder().path() / fmt::format("mail/cur/{}.test:2,S", 1000 + delivered_);
}

void ImapServer::deliver(std::string_view mail) {
    ++delivered_;
    write_file(last_mail(), mail);
    mend_last_mail();
}

void ImapServer::add_mailbox(const std::string& name, std::string_view mail) const {
    const Path mailbox = folder().path() / "mail" / ('.' + name);
    make_maildir(mailbox);
    write_file(mailbox / "cur/1.test:2,S", mail);
    fs::permissions(mailbox / "cur/1.test:2,S", fs::perms::others_read, fs::perm_options::add);
}

void ImapServer::spoil_last_mail() const {
    fs::permissions(last_mail(), fs::perms::none);
}

void ImapServer::mend_last_mail() const {
    fs::permissions(last_mail(), fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read);
}

} // namespace vedette::kit
