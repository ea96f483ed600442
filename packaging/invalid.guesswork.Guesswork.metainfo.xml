<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, homepage or licence: hence the reserved name, and no metadata_license. -->
<component type="desktop-application">
  <id>invalid.guesswork.Guesswork</id>
  <name>Guesswork</name>
  <developer_name>Guesswork developers</developer_name>

  <summary>Guess words and crack codes, alone or as a class</summary>
  <summary xml:lang="ca">Endevina paraules i desxifra codis, pel teu compte o amb la classe</summary>
  <summary xml:lang="hu">Találj ki szavakat és fejts meg kódokat egyedül vagy az osztállyal</summary>
  <summary xml:lang="sl">Ugibaj besede in razvozlaj kode, samostojno ali z razredom</summary>

  <description>
    <p>Three guessing games for one player, two players at one screen, or a class: Hangman, colour Memo and a digit grid. A child can play them all with only a mouse.</p>
    <p xml:lang="ca">Tres jocs d’endevinar per a un jugador, dos jugadors en una pantalla o tota la classe: el penjat, el Memo de colors i una graella de xifres. Un infant hi pot jugar només amb el ratolí.</p>
    <p xml:lang="hu">Három kitalálós játék egy játékosnak, két játékosnak egy képernyőn vagy egy egész osztálynak: akasztófa, színes Memo és számjegyrács. Mindegyik játszható csupán egérrel.</p>
    <p xml:lang="sl">Tri igre ugibanja za enega igralca, dva igralca za enim zaslonom ali ves razred: vislice, barvni Memo in mreža števk. Otrok lahko vse igra samo z miško.</p>
    <p>On request the games show how to reason. Teachers can use their own word lists, present to teams and print worksheets.</p>
    <p xml:lang="ca">Si ho demanes, els jocs mostren com raonar. Els docents poden fer servir llistes de paraules pròpies, projectar partides per equips i imprimir fulls d’activitats.</p>
    <p xml:lang="hu">Kérésre a játékok megmutatják a gondolatmenetet. A tanárok saját szólistákat használhatnak, csapatjátékot vetíthetnek és feladatlapokat nyomtathatnak.</p>
    <p xml:lang="sl">Na željo igre pokažejo, kako sklepati. Učitelji lahko uporabijo svoje sezname besed, projicirajo igro za ekipe in natisnejo delovne liste.</p>
  </description>

  <launchable type="desktop-id">guesswork.desktop</launchable>
  <provides>
    <binary>guesswork</binary>
    <binary>guesswork-cli</binary>
    <mediatype>application/x-guesswork-homework</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <languages>
    <lang>ca</lang>
    <lang>en</lang>
    <lang>hu</lang>
    <lang>sl</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
