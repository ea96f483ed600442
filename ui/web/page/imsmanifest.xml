<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="guesswork-{{id}}" version="1"
          xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization-{{id}}">
    <organization identifier="organization-{{id}}">
      <title>{{title}}</title>
      <item identifier="item-{{id}}" identifierref="page-{{id}}" isvisible="true">
        <title>{{title}}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page-{{id}}" type="webcontent" adlcp:scormtype="sco" href="{{page}}">
      <file href="{{page}}"/>
    </resource>
  </resources>
</manifest>
