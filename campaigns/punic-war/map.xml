<?xml version="1.0" encoding="UTF-8"?>
<!--
  Each town is where its ruins or its modern successor stand, to within a few miles. The roads, coasts, rivers and
  mountains are this project's sketch. Tribute is in talents a month. Loyalty is to Rome. The walled towns are
  her own colonies, and are sure.
-->
<map grid="none" miles="40">
  <town name="Cularo" lat="45.19" lon="5.72" size="village"/>
  <junction name="the Alpine pass" lat="44.93" lon="6.72"/>
  <town name="Taurasia" lat="45.07" lon="7.69" numbers="tribute 1"/>
  <town name="Mediolanum" lat="45.46" lon="9.19" holder="Roman" numbers="tribute 2, warbands 1, loyalty 2"/>
  <town name="Clastidium" lat="45.01" lon="9.13" size="village"/>
  <town name="Placentia" lat="45.05" lon="9.69" walled="yes" holder="Roman" numbers="tribute 1"/>
  <town name="Genua" lat="44.41" lon="8.93" size="village"/>
  <town name="Felsina" lat="44.49" lon="11.34" holder="Roman" numbers="tribute 2, warbands 1, loyalty 3"/>
  <town name="Ariminum" lat="44.06" lon="12.57" walled="yes" holder="Roman" numbers="tribute 1"/>
  <junction name="the Macra" lat="44.21" lon="9.93"/>
  <town name="Pisae" lat="43.72" lon="10.40" holder="Roman" numbers="tribute 1, loyalty 8"/>
  <town name="Faesulae" lat="43.81" lon="11.29" size="village"/>
  <town name="Arretium" lat="43.46" lon="11.88" holder="Roman" numbers="tribute 2, loyalty 8"/>
  <town name="Trasimene" lat="43.19" lon="12.13" size="village"/>
  <town name="Spoletium" lat="42.73" lon="12.74" walled="yes" holder="Roman" numbers="tribute 1"/>
  <town name="Volci" lat="42.42" lon="11.63" size="village"/>
  <town name="Hadria" lat="42.58" lon="13.98" size="village"/>
  <town name="Rome" lat="41.89" lon="12.49" size="city" walled="yes" holder="Roman" numbers="tribute 6"/>
  <town name="Corfinium" lat="42.12" lon="13.84" holder="Roman" numbers="tribute 1, loyalty 8"/>
  <town name="Tarracina" lat="41.29" lon="13.25" size="village"/>
  <town name="Capua" lat="41.08" lon="14.25" size="city" holder="Roman" numbers="tribute 4, loyalty 6"/>
  <town name="Beneventum" lat="41.13" lon="14.78" walled="yes" holder="Roman" numbers="tribute 1"/>
  <town name="Arpi" lat="41.53" lon="15.57" holder="Roman" numbers="tribute 2, loyalty 5"/>
  <town name="Cannae" lat="41.30" lon="16.13" size="village"/>
  <town name="Venusia" lat="40.96" lon="15.82" walled="yes" holder="Roman" numbers="tribute 1"/>
  <town name="Tarentum" lat="40.47" lon="17.24" size="city" holder="Roman" numbers="tribute 3, loyalty 7"/>
  <town name="Grumentum" lat="40.28" lon="15.91" holder="Roman" numbers="tribute 1, loyalty 5"/>
  <town name="Metapontum" lat="40.42" lon="16.82" size="village"/>
  <town name="Consentia" lat="39.30" lon="16.25" holder="Roman" numbers="tribute 1, loyalty 5"/>

  <road path="Cularo, the Alpine pass, Taurasia" miles="110, 60"/>
  <road path="Taurasia, Mediolanum, Clastidium"/>
  <road path="Taurasia, Clastidium, Placentia, Felsina, Ariminum"/>
  <road path="Placentia, Genua, the Macra, Pisae, Faesulae"/>
  <road path="Felsina, Faesulae, Arretium, Trasimene, Spoletium, Hadria"/>
  <road path="Pisae, Volci, Rome, Corfinium, Hadria"/>
  <road path="Ariminum, Hadria, Arpi, Cannae, Venusia, Grumentum, Consentia"/>
  <road path="Grumentum, Metapontum, Tarentum"/>
  <road path="Corfinium, Beneventum, Arpi"/>
  <road class="main" path="Rome, Spoletium, Ariminum"/>
  <road class="main" path="Rome, Tarracina, Capua, Beneventum, Venusia, Tarentum"/>

  <river name="Padus" path="44.70 7.20, 44.90 7.62, Taurasia, 45.20 8.05, 45.12 8.70, 45.16 9.25, Placentia, 45.10 10.10,
      44.96 10.60, 45.05 11.20, 44.92 11.70, 44.96 12.50"/>
  <river name="Tiber" path="43.75 12.10, 43.30 12.36, 42.80 12.36, 42.66 12.15, 42.40 12.48, 42.15 12.55, Rome, 41.73 12.21"/>

  <coast sea="outside" path="48.5 2, 43.3 2, 43.5 4, 43.35 5.3, 43.07 5.9, 43.18 6.6, 43.55 7.05,
      43.78 7.6, 43.95 8.15, 44.28 8.45, 44.34 8.9, 44.12 9.5, 43.95 9.97, 43.55 10.22, 42.95 10.5, 42.7 10.98, 42.36 11.15,
      42.3 11.6, 42.03 11.83, 41.73 12.24, 41.45 12.63, 41.22 13.06, 41.22 13.7, 40.8 14.05, 40.73 14.45, 40.58 14.35,
      40.65 14.8, 40.22 14.93, 40 15.35, 40.05 15.62, 39.5 15.95, 38.9 16.2, 38.72 16.12, 38.63 15.85, 38.23 15.65,
      37.93 15.75, 37.93 16.07, 38.42 16.57, 38.8 16.6, 38.92 17.1, 39.4 17.15, 39.68 16.53, 40.1 16.68, 40.4 17.02,
      40.3 17.5, 40.27 17.88, 39.8 18.35, 40.13 18.52, 40.65 17.97, 41.13 16.88, 41.38 16.2, 41.58 15.92, 41.8 16.2,
      41.95 16, 41.93 15.15, 42.45 14.25, 42.95 13.9, 43.6 13.55, 44.1 12.6, 44.45 12.3, 44.8 12.28, 44.96 12.52,
      45.35 12.25, 45.65 13.05, 45.75 13.65, 45.45 13.5, 44.8 13.9, 45.33 14.35, 45 14.9, 44.55 15.05, 44.1 15.25,
      43.55 15.95, 43.45 16.6, 42.9 17.6, 42.4 18.5, 41.85 19.5, 40.4 19.4, 39 21, 48.5 21"/>
  <coast sea="outside" path="43 9.4, 42.65 9.47, 42.1 9.55, 41.38 9.22, 41.6 8.8, 41.93 8.6, 42.38 8.55,
      42.58 8.75, 42.72 9.28"/>
  <coast sea="outside" path="41.25 9.2, 41 9.62, 40.52 9.82, 40.22 9.63, 39.95 9.7, 39.12 9.55, 39.2 9.1,
      38.88 8.8, 39.15 8.4, 39.85 8.52, 40.35 8.45, 40.6 8.17, 40.93 8.22, 40.83 8.52"/>

  <terrain kind="mountains" outline="43.9 7.2, 44.25 6.3, 44.9 6.05, 45.5 6.1, 46.4 6.9, 46.7 9, 46.8 12.5, 46.2 12.3, 45.8 11,
      45.9 9.2, 45.6 7.8, 45.15 7.15, 44.6 7.05, 44.25 7.6"/>
  <terrain kind="hills" outline="44.45 8.1, 44.75 9.3, 44.5 10.5, 44.2 11.4, 43.8 12.3, 43.1 13.3, 42.45 13.75, 41.75 14.5,
      41.25 15.15, 40.6 15.8, 39.95 16.3, 39.95 15.9, 40.6 15.2, 41.3 14.55, 41.7 13.7, 42.3 13.05, 43.1 12.75, 43.6 12.05,
      44 11.2, 44.2 10.2, 44.5 9.2"/>
</map>
