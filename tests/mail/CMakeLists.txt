vedette_tests(mail USES mail)
