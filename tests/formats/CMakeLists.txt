vedette_tests(formats USES sandbox kit)
