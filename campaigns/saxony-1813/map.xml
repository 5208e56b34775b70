<?xml version="1.0" encoding="UTF-8"?>
<!-- Saxony and its neighbours in the autumn of 1813, under the names of the time.
     The towns' positions are from GeoNames (geonames.org, CC BY 4.0). The roads are a wargamer's choice of the post
     roads, and most of their miles are the straight line and a tenth. Rivers, frontiers, hills and woods are sketched. -->
<map grid="none">
  <town name="Aken" lat="51.853" lon="12.045" size="village"/>
  <town name="Altenberg" lat="50.766" lon="13.753" size="village"/>
  <town name="Altenburg" lat="50.988" lon="12.437"/>
  <town name="Aussig" lat="50.661" lon="14.032"/>
  <town name="Baruth" lat="52.045" lon="13.503" size="village"/>
  <town name="Bautzen" lat="51.180" lon="14.435"/>
  <town name="Belzig" lat="52.142" lon="12.593"/>
  <town name="Berlin" lat="52.524" lon="13.411" size="city"/>
  <town name="Bernburg" lat="51.795" lon="11.740"/>
  <town name="Bischofswerda" lat="51.128" lon="14.180"/>
  <town name="Borna" lat="51.124" lon="12.496"/>
  <town name="Brüx" lat="50.503" lon="13.636"/>
  <town name="Calbe" lat="51.907" lon="11.775"/>
  <town name="Chemnitz" lat="50.836" lon="12.929"/>
  <town name="Colditz" lat="51.128" lon="12.803" size="village"/>
  <town name="Coswig" lat="51.886" lon="12.450" size="village"/>
  <town name="Cottbus" lat="51.758" lon="14.329"/>
  <town name="Dahme" lat="51.870" lon="13.427" size="village"/>
  <town name="Delitzsch" lat="51.525" lon="12.343"/>
  <town name="Dessau" lat="51.839" lon="12.246"/>
  <town name="Dippoldiswalde" lat="50.896" lon="13.669" size="village"/>
  <town name="Dresden" lat="51.051" lon="13.738" size="city" walled="yes"/>
  <town name="Döbeln" lat="51.122" lon="13.110"/>
  <town name="Düben" lat="51.592" lon="12.585"/>
  <town name="Eilenburg" lat="51.460" lon="12.633"/>
  <town name="Elsterwerda" lat="51.460" lon="13.520" size="village"/>
  <town name="Erfurt" lat="50.977" lon="11.035" size="city" walled="yes"/>
  <town name="Freiberg" lat="50.911" lon="13.339"/>
  <town name="Gera" lat="50.880" lon="12.082"/>
  <town name="Grimma" lat="51.234" lon="12.720"/>
  <town name="Großbeeren" lat="52.359" lon="13.310" size="village"/>
  <town name="Großenhain" lat="51.290" lon="13.534"/>
  <town name="Görlitz" lat="51.155" lon="14.989"/>
  <town name="Halle" lat="51.482" lon="11.979"/>
  <town name="Herzberg" lat="51.687" lon="13.220"/>
  <town name="Hoyerswerda" lat="51.438" lon="14.235"/>
  <town name="Jena" lat="50.929" lon="11.590"/>
  <town name="Jessen" lat="51.793" lon="12.958" size="village"/>
  <town name="Jüterbog" lat="51.996" lon="13.080"/>
  <town name="Kamenz" lat="51.268" lon="14.094"/>
  <town name="Kulm" lat="50.700" lon="13.940" size="village"/>
  <town name="Königsbrück" lat="51.265" lon="13.905" size="village"/>
  <town name="Königstein" lat="50.916" lon="14.072" walled="yes"/>
  <town name="Köthen" lat="51.752" lon="11.971"/>
  <town name="Leipzig" lat="51.340" lon="12.371" size="city"/>
  <town name="Luckau" lat="51.852" lon="13.707"/>
  <town name="Luckenwalde" lat="52.090" lon="13.168"/>
  <town name="Löbau" lat="51.100" lon="14.667"/>
  <town name="Lützen" lat="51.257" lon="12.142" size="village"/>
  <town name="Magdeburg" lat="52.131" lon="11.632" size="city" walled="yes"/>
  <town name="Marienberg" lat="50.651" lon="13.161"/>
  <town name="Meißen" lat="51.162" lon="13.474"/>
  <town name="Merseburg" lat="51.355" lon="11.989"/>
  <town name="Mittweida" lat="50.986" lon="12.975"/>
  <town name="Möckern" lat="52.141" lon="11.952" size="village"/>
  <town name="Mühlberg" lat="51.435" lon="13.222" size="village"/>
  <town name="Naumburg" lat="51.150" lon="11.810"/>
  <town name="Nossen" lat="51.058" lon="13.297" size="village"/>
  <town name="Oschatz" lat="51.300" lon="13.110"/>
  <town name="Pegau" lat="51.167" lon="12.251" size="village"/>
  <town name="Penig" lat="50.933" lon="12.704" size="village"/>
  <town name="Pirna" lat="50.958" lon="13.937"/>
  <town name="Potsdam" lat="52.399" lon="13.066"/>
  <town name="Radeberg" lat="51.111" lon="13.912" size="village"/>
  <town name="Riesa" lat="51.308" lon="13.292" size="village"/>
  <town name="Rochlitz" lat="51.050" lon="12.798"/>
  <town name="Roßlau" lat="51.887" lon="12.242" size="village"/>
  <town name="Stolpen" lat="51.049" lon="14.079" size="village"/>
  <town name="Strehla" lat="51.352" lon="13.227" size="village"/>
  <town name="Teplitz" lat="50.640" lon="13.825"/>
  <town name="Tetschen" lat="50.782" lon="14.215"/>
  <town name="Torgau" lat="51.560" lon="12.996" walled="yes"/>
  <town name="Trebbin" lat="52.217" lon="13.225" size="village"/>
  <town name="Treuenbrietzen" lat="52.098" lon="12.873"/>
  <town name="Weimar" lat="50.980" lon="11.329"/>
  <town name="Weißenfels" lat="51.201" lon="11.968"/>
  <town name="Wilsdruff" lat="51.052" lon="13.537" size="village"/>
  <town name="Wittenberg" lat="51.866" lon="12.650" walled="yes"/>
  <town name="Wurzen" lat="51.371" lon="12.739"/>
  <town name="Zeitz" lat="51.050" lon="12.137"/>
  <town name="Zerbst" lat="51.966" lon="12.085"/>
  <town name="Zittau" lat="50.898" lon="14.808"/>
  <town name="Zossen" lat="52.216" lon="13.449" size="village"/>
  <town name="Zwickau" lat="50.727" lon="12.488"/>

  <road class="main" path="Erfurt, Weimar, Naumburg, Weißenfels, Lützen, Leipzig" miles="14, 26, 9, 9, 13"/>
  <road class="main" path="Leipzig, Wurzen, Oschatz, Meißen, Dresden" miles="17, 19, 20, 15"/>
  <road class="main" path="Dresden, Bischofswerda, Bautzen, Löbau, Görlitz" miles="22, 13, 13, 16"/>
  <road class="main" path="Leipzig, Düben, Wittenberg, Treuenbrietzen, Potsdam, Berlin" miles="22, 21, 20, 25, 19"/>
  <road class="main" path="Leipzig, Halle, Bernburg, Calbe, Magdeburg" miles="22, 26, 9, 18"/>
  <road class="main" path="Leipzig, Eilenburg, Torgau, Herzberg, Luckau, Cottbus" miles="15, 19, 14, 26, 30"/>
  <road class="main" path="Leipzig, Borna, Penig, Chemnitz, Marienberg, Brüx" miles="17, 18, 13, 18, 26"/>
  <road class="main" path="Dresden, Pirna, Kulm, Teplitz, Brüx" miles="12, 20, 7, 14"/>
  <road class="main" path="Dresden, Freiberg, Chemnitz, Zwickau" miles="22, 20, 23"/>
  <road class="main" path="Dresden, Großenhain, Elsterwerda, Luckau, Baruth, Zossen, Berlin"
        miles="21, 13, 31, 17, 13, 24"/>

  <road path="Weimar, Jena, Gera, Altenburg, Borna" miles="13, 24, 19, 11"/>
  <road path="Jena, Naumburg, Zeitz, Altenburg, Zwickau" miles="20, 17, 15, 20"/>
  <road path="Zwickau, Gera, Zeitz, Pegau, Leipzig" miles="23, 13, 10, 14"/>
  <road path="Zeitz, Weißenfels, Merseburg, Halle" miles="14, 12, 10"/>
  <road path="Merseburg, Leipzig" miles="18"/>
  <road path="Lützen, Pegau, Borna, Grimma" miles="9, 12, 14"/>
  <road path="Altenburg, Penig, Rochlitz, Colditz, Grimma" miles="13, 10, 6, 9"/>
  <road path="Leipzig, Grimma, Döbeln, Nossen, Wilsdruff, Dresden" miles="18, 21, 10, 11, 10"/>
  <road path="Chemnitz, Mittweida, Döbeln, Oschatz, Strehla, Mühlberg, Elsterwerda" miles="12, 12, 14, 7, 6, 14"/>
  <road path="Rochlitz, Mittweida, Freiberg, Nossen, Meißen, Großenhain" miles="10, 18, 11, 12, 10"/>
  <road path="Marienberg, Freiberg, Dippoldiswalde, Pirna" miles="22, 16, 14"/>
  <road path="Dresden, Dippoldiswalde, Altenberg, Teplitz" miles="12, 11, 10"/>
  <road path="Kulm, Aussig, Tetschen, Königstein, Pirna, Stolpen, Bischofswerda, Kamenz"
        miles="5, 13, 12, 7, 10, 8, 11"/>
  <road path="Teplitz, Aussig" miles="10"/>
  <road path="Tetschen, Zittau, Löbau" miles="30, 17"/>
  <road path="Zittau, Görlitz" miles="21"/>
  <road path="Dresden, Radeberg, Kamenz, Bautzen, Hoyerswerda, Cottbus" miles="9, 15, 18, 22, 25"/>
  <road path="Dresden, Königsbrück, Hoyerswerda, Elsterwerda, Herzberg" miles="18, 20, 34, 22"/>
  <road path="Großenhain, Königsbrück, Kamenz" miles="18, 9"/>
  <road path="Meißen, Riesa, Strehla, Torgau" miles="14, 5, 19"/>
  <road path="Grimma, Wurzen, Eilenburg, Düben" miles="10, 8, 10"/>
  <road path="Torgau, Düben, Delitzsch, Halle" miles="20, 12, 18"/>
  <road path="Leipzig, Delitzsch, Dessau, Roßlau, Zerbst, Möckern, Magdeburg" miles="14, 24, 4, 9, 15, 15"/>
  <road path="Halle, Köthen, Aken, Dessau" miles="21, 8, 9"/>
  <road path="Bernburg, Köthen" miles="11"/>
  <road path="Calbe, Aken" miles="13"/>
  <road path="Roßlau, Coswig, Wittenberg, Jessen, Herzberg, Dahme, Luckau" miles="10, 9, 15, 15, 17, 13"/>
  <road path="Düben, Jessen, Jüterbog, Luckenwalde, Trebbin, Großbeeren, Berlin" miles="23, 16, 8, 10, 11, 13"/>
  <road path="Wittenberg, Jüterbog, Dahme" miles="22, 19"/>
  <road path="Coswig, Belzig, Potsdam, Großbeeren, Zossen" miles="21, 29, 12, 13"/>
  <road path="Möckern, Belzig, Treuenbrietzen, Jüterbog" miles="30, 13, 12"/>
  <road path="Luckenwalde, Baruth" miles="16"/>

  <!-- A town that is named in a river's path holds both banks. The pairs of numbers are bends. -->
  <river name="Elbe" navigable="yes"
    path="50.36 14.42, 50.47 14.24, 50.52 14.07, 50.60 14.07, Aussig, 50.68 14.17, Tetschen, 50.87 14.23,
          50.92 14.16, Königstein, 50.97 14.04, Pirna, 51.02 13.87, Dresden, 51.11 13.62, Meißen, 51.24 13.43,
          51.32 13.37, 51.36 13.28, 51.42 13.19, 51.49 13.14, Torgau, 51.65 12.96, 51.72 12.85, 51.82 12.83,
          Wittenberg, 51.85 12.52, 51.855 12.38, 51.865 12.24, 51.885 12.10, 51.89 11.99, 51.955 11.915,
          52.02 11.85, 52.04 11.72, Magdeburg, 52.24 11.71, 52.37 11.83, 52.46 11.98, 52.60 11.99, 52.75 12.03"/>
  <river name="Saale"
    path="50.36 11.72, 50.53 11.66, 50.65 11.38, 50.75 11.42, 50.82 11.58, Jena, 51.03 11.66, 51.13 11.70,
          51.185 11.80, Weißenfels, 51.28 12.05, Merseburg, 51.42 11.92, Halle, 51.58 11.80, 51.68 11.72,
          Bernburg, 51.85 11.81, Calbe, 51.955 11.915"/>
  <river name="Mulde"
    path="50.45 12.52, 50.59 12.64, Zwickau, 50.84 12.54, Penig, 50.99 12.78, Rochlitz, Colditz, 51.18 12.80,
          Grimma, 51.30 12.71, 51.38 12.685, Eilenburg, 51.53 12.58, Düben, 51.63 12.39, 51.72 12.31,
          51.80 12.30, 51.865 12.24"/>
  <ford at="Strehla|Mühlberg"/>

  <border name="Bohemian frontier"
    path="50.30 12.25, 50.41 12.55, 50.41 12.95, 50.58 13.22, 50.63 13.45, 50.71 13.56, 50.73 13.85,
          50.80 13.98, 50.86 14.22, 50.90 14.38, 51.00 14.28, 51.04 14.45, 50.94 14.60, 50.84 14.64,
          50.83 14.80, 50.88 14.97, 51.01 15.03, 50.98 15.35"/>
  <border name="Prussian frontier"
    path="51.99 11.89, 52.06 12.05, 52.07 12.27, 52.20 12.36, 52.27 12.62, 52.20 12.78, 52.04 12.74, 52.03 12.98, 52.04 13.28,
          52.12 13.45, 52.14 13.75, 52.21 14.05, 52.18 14.45, 52.06 14.85, 51.95 15.35"/>

  <terrain kind="hills"
    outline="50.40 12.30, 50.62 12.55, 50.72 13.05, 50.80 13.45, 50.85 13.85, 50.76 13.98, 50.68 13.72,
             50.57 13.40, 50.40 13.00"/>
  <terrain kind="hills"
    outline="50.84 14.10, 50.98 14.17, 51.06 14.35, 51.04 14.58, 50.86 14.74, 50.76 14.70, 50.84 14.38"/>
  <terrain kind="hills"
    outline="50.48 13.85, 50.58 13.90, 50.66 14.25, 50.70 14.42, 50.56 14.35"/>
  <terrain kind="hills"
    outline="50.50 10.90, 50.78 10.90, 50.72 11.25, 50.55 11.50, 50.42 11.45"/>
  <terrain kind="hills"
    outline="51.55 10.85, 51.78 10.85, 51.72 11.30, 51.58 11.38"/>
  <terrain kind="woods"
    outline="51.64 12.50, 51.76 12.45, 51.77 12.66, 51.62 12.86, 51.60 12.72"/>
  <terrain kind="woods"
    outline="51.96 12.33, 52.08 12.30, 52.07 12.62, 51.99 12.80, 51.95 12.58"/>
  <terrain kind="woods"
    outline="51.62 13.02, 51.74 13.00, 51.73 13.12, 51.63 13.14"/>
  <terrain kind="woods"
    outline="51.48 13.85, 51.62 13.80, 51.62 14.15, 51.50 14.12"/>
  <terrain kind="woods"
    outline="51.38 14.48, 51.50 14.42, 51.60 14.72, 51.50 15.08, 51.34 15.00, 51.42 14.72"/>
  <terrain kind="woods"
    outline="52.10 13.58, 52.30 13.60, 52.32 13.90, 52.14 13.92"/>
  <terrain kind="marsh"
    outline="51.83 14.00, 51.98 13.88, 52.02 13.98, 51.87 14.22"/>
</map>
