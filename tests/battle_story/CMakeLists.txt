vedette_tests(battle_story USES battle_story)
