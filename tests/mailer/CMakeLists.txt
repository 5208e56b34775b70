vedette_tests(mailer USES mailer servers)
