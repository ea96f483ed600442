<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-guesswork-homework">
    <comment>Guesswork homework</comment>
    <comment xml:lang="ca">Deures de Guesswork</comment>
    <comment xml:lang="hu">Guesswork házi feladat</comment>
    <comment xml:lang="sl">Domača naloga Guesswork</comment>
    <icon name="guesswork"/>
    <glob pattern="*.guesswork"/>
    <magic>
      <match type="string" offset="0" value="{&quot;guesswork-homework&quot;"/>
    </magic>
  </mime-type>
</mime-info>
