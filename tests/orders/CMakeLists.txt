vedette_tests(orders USES orders formats knowledge kit)
