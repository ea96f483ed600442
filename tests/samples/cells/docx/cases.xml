<!-- tests/core/words/document_cells_test.cpp says how to read "shows". -->
<cases>
<case name="Lists" shows="-otter|&gt;-it swims|-badger|&gt;it digs">
  <w:body><w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>otter</w:t></w:r></w:p>
  <w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>it swims</w:t></w:r></w:p>
  <w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>badger</w:t><w:br/><w:t>it digs</w:t></w:r></w:p></w:body>
</case>
<case name="Styles" shows="#Pets|-otter|vole|&gt;-mole|hen">
  <w:body><w:p><w:pPr><w:pStyle w:val="Mine"/><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>Pets</w:t></w:r></w:p>
  <w:p><w:pPr><w:pStyle w:val="B"/></w:pPr><w:r><w:t>otter</w:t></w:r><w:r><w:rPr><w:rStyle w:val="Key"/></w:rPr><w:t>x</w:t></w:r></w:p>
  <w:p><w:pPr><w:pStyle w:val="B"/><w:numPr><w:numId w:val="0"/></w:numPr></w:pPr><w:r><w:t>vole</w:t></w:r></w:p>
  <w:p><w:pPr><w:pStyle w:val="B2"/></w:pPr><w:r><w:t>mole</w:t></w:r></w:p>
  <w:p><w:pPr><w:pStyle w:val="Loop"/></w:pPr><w:r><w:t>hen</w:t></w:r></w:p></w:body>
  <w:styles><w:style w:type="paragraph" w:styleId="Cim1"><w:name w:val="heading 1"/></w:style><w:style w:type="paragraph" w:styleId="Mine"><w:name w:val="Mine"/><w:basedOn w:val="Cim1"/></w:style><w:style w:type="paragraph" w:styleId="B"><w:name w:val="List Bullet"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style><w:style w:type="paragraph" w:styleId="B2"><w:name w:val="List Bullet 2"/><w:basedOn w:val="B"/></w:style><w:style w:type="character" w:styleId="Key"><w:name w:val="Key"/><w:rPr><w:vanish/></w:rPr></w:style><w:style w:type="paragraph" w:styleId="Loop"><w:name w:val="Loop"/><w:basedOn w:val="Loop"/></w:style></w:styles>
</case>
<case name="Tabs" shows="cat¦gat|polar bear¦os polar|1:dog    gos¦pet">
  <w:body><w:p><w:pPr><w:tabs><w:tab w:val="left" w:pos="99"/></w:tabs></w:pPr><w:r><w:tab/></w:r><w:r><w:t>cat</w:t></w:r><w:r><w:tab/></w:r><w:r><w:t xml:space="preserve"> </w:t></w:r><w:r><w:tab/></w:r><w:r><w:t>gat</w:t></w:r></w:p>
  <w:p><w:r><w:t>polar bear</w:t></w:r><w:r><w:ptab/></w:r><w:r><w:t>os polar</w:t></w:r><w:r><w:tab/></w:r></w:p>
  <w:tbl><w:tr><w:tc><w:p><w:r><w:t>dog</w:t></w:r><w:r><w:tab/></w:r><w:r><w:t>gos</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>pet</w:t></w:r></w:p></w:tc></w:tr></w:tbl></w:body>
</case>
<case name="HiddenText" shows="badger|heron|stoat">
  <w:body><w:p><w:r><w:t>badger</w:t></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>meles</w:t></w:r></w:p>
  <w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr><w:r><w:rPr><w:vanish/></w:rPr><w:t>weasel</w:t></w:r></w:p>
  <w:p><w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>heron</w:t></w:r></w:p>
  <w:p><w:r><w:rPr><w:webHidden/></w:rPr><w:t>stoat</w:t></w:r></w:p></w:body>
</case>
<case name="TrackedChanges" shows="colour|rainbow|otter|1:a¦b|1:e¦f">
  <w:body><w:p><w:r><w:t>colo</w:t></w:r><w:del w:id="1" w:author="T"><w:r><w:delText>r</w:delText><w:tab/></w:r></w:del><w:ins w:id="2" w:author="T"><w:r><w:t>ur</w:t></w:r></w:ins></w:p>
  <w:p><w:pPr><w:rPr><w:del w:id="3" w:author="T"/></w:rPr></w:pPr><w:r><w:t>rain</w:t></w:r></w:p>
  <w:p><w:r><w:t>bow</w:t></w:r><w:moveFrom w:id="4" w:author="T"><w:r><w:t>otter</w:t></w:r></w:moveFrom></w:p>
  <w:p><w:moveTo w:id="5" w:author="T"><w:r><w:rPr><w:rPrChange w:id="6" w:author="T"><w:rPr><w:vanish/></w:rPr></w:rPrChange></w:rPr><w:t>otter</w:t></w:r></w:moveTo></w:p>
  <w:tbl><w:tr><w:tc><w:p><w:r><w:t>a</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>b</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:trPr><w:del w:id="7" w:author="T"/></w:trPr><w:tc><w:p><w:r><w:t>c</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>d</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:tc><w:p><w:r><w:t>e</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>f</w:t></w:r></w:p></w:tc></w:tr></w:tbl></w:body>
</case>
<case name="DropCap" shows="Otter|vole">
  <w:body><w:p><w:pPr><w:framePr w:dropCap="drop" w:lines="3"/></w:pPr><w:r><w:t>O</w:t></w:r></w:p>
  <w:p><w:r><w:t>tter</w:t></w:r></w:p>
  <w:p><w:pPr><w:framePr w:dropCap="none"/></w:pPr><w:r><w:t>vole</w:t></w:r></w:p></w:body>
</case>
<case name="Ruby" shows="猫|鳥">
  <w:body><w:p><w:r><w:ruby><w:rubyPr/><w:rt><w:r><w:t>ねこ</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>猫</w:t></w:r></w:rubyBase></w:ruby></w:r></w:p>
  <w:p><w:r><w:fldChar w:fldCharType="begin"></w:fldChar></w:r><w:r><w:instrText>EQ \* jc2 \* "Font:MS Mincho" \* hps10 \o\ad(\s\up 9(とり),鳥)</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"></w:fldChar></w:r></w:p></w:body>
</case>
<case name="Symbols" shows="cat→gat|dog→gos|π☺|x�|ice-cream😊">
  <w:body><w:p><w:r><w:t>cat</w:t></w:r><w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r><w:r><w:t>gat</w:t></w:r></w:p>
  <w:p><w:r><w:t>dog</w:t></w:r><w:r><w:rPr><w:rFonts w:ascii="Wingdings" w:hAnsi="Wingdings"/></w:rPr><w:t>à</w:t></w:r><w:r><w:t>gos</w:t></w:r></w:p>
  <w:p><w:r><w:sym w:font="Symbol" w:char="F070"/><w:sym w:font="Wingdings" w:char="F04A"/></w:r></w:p>
  <w:p><w:r><w:t>x</w:t></w:r><w:r><w:sym w:font="Webdings" w:char="F021"/></w:r></w:p>
  <w:p><w:r><w:t>ice</w:t></w:r><w:r><w:noBreakHyphen/></w:r><w:r><w:t>cream</w:t></w:r><w:r><mc:AlternateContent><mc:Choice Requires="w16se"><w16se:symEx w16se:font="Segoe UI Emoji" w16se:char="1F60A"/></mc:Choice><mc:Fallback><w:t>😊</w:t></mc:Fallback></mc:AlternateContent></w:r></w:p></w:body>
</case>
<case name="Formulas" shows="3² H₂O 1st|1 1/2|(a+b)/2|x²√9(y)">
  <w:body><w:p><w:r><w:t>3</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r><w:r><w:t xml:space="preserve"> H</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="subscript"/></w:rPr><w:t>2</w:t></w:r><w:r><w:t>O 1</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>st</w:t></w:r></w:p>
  <w:p><m:oMath><m:r><m:t>1</m:t></m:r><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath></w:p>
  <w:p><m:oMath><m:f><m:num><m:r><m:t>a+b</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath></w:p>
  <w:p><m:oMath><m:sSup><m:e><m:r><m:t>x</m:t></m:r></m:e><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup><m:rad><m:deg/><m:e><m:r><m:t>9</m:t></m:r></m:e></m:rad><m:d><m:e><m:r><m:t>y</m:t></m:r></m:e></m:d></m:oMath></w:p></w:body>
</case>
<case name="Fields" shows="otter|vole|hen|mole">
  <w:body><w:p><w:r><w:fldChar w:fldCharType="begin"></w:fldChar></w:r><w:r><w:instrText>IF </w:instrText></w:r><w:r><w:fldChar w:fldCharType="begin"></w:fldChar></w:r><w:r><w:instrText>PAGE</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"></w:fldChar></w:r><w:r><w:t>1</w:t></w:r><w:r><w:fldChar w:fldCharType="end"></w:fldChar></w:r><w:r><w:instrText>= 1 otter</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"></w:fldChar></w:r><w:r><w:t>otter</w:t></w:r><w:r><w:fldChar w:fldCharType="end"></w:fldChar></w:r></w:p>
  <w:p><w:r><w:t>vole</w:t></w:r><w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:textInput/></w:ffData></w:fldChar></w:r><w:r><w:instrText>FORMTEXT</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"></w:fldChar></w:r><w:r><w:t>&#8194;&#8194;&#8194;</w:t></w:r><w:r><w:fldChar w:fldCharType="end"></w:fldChar></w:r></w:p>
  <w:p><w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="cat"/><w:listEntry w:val="hen"/></w:ddList></w:ffData></w:fldChar></w:r><w:r><w:instrText>FORMDROPDOWN</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"></w:fldChar></w:r></w:p>
  <w:p><w:r><w:t>mole</w:t></w:r><w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent><w:r><w:t>Click here</w:t></w:r></w:sdtContent></w:sdt></w:p>
  <w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent><w:p><w:r><w:t>Click here</w:t></w:r></w:p></w:sdtContent></w:sdt></w:body>
</case>
<case name="RowsThatStartLateAndMergedCells" shows="1=Topic¦Word¦Clue|1:River¦otter¦swims|1:¦vole¦digs|1:¦hen¦pecks|1:Birds¦¦fly|1:¦mole">
  <w:body><w:tbl><w:tr><w:trPr><w:tblHeader/></w:trPr><w:tc><w:p><w:r><w:t>Topic</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>Word</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>Clue</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:tc><w:tcPr><w:vMerge w:val="restart"/></w:tcPr><w:p><w:r><w:t>River</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>otter</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>swims</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:tc><w:tcPr><w:vMerge/></w:tcPr><w:p><w:r><w:t>old</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>vole</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>digs</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:trPr><w:gridBefore w:val="1"/></w:trPr><w:tc><w:p><w:r><w:t>hen</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>pecks</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr><w:p><w:r><w:t>Birds</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>fly</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent><w:tc><w:p><w:r><w:t>Click here</w:t></w:r></w:p></w:tc></w:sdtContent></w:sdt><w:tc><w:p><w:r><w:t>mole</w:t></w:r></w:p></w:tc></w:tr></w:tbl></w:body>
</case>
<case name="ListsAndTablesInCells" shows="-otter|-vole|2:cat¶dog¦Pets|1:hen¦pecks|1:cow¦moos">
  <w:body><w:tbl><w:tr><w:tc><w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>otter</w:t></w:r></w:p><w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>vole</w:t></w:r></w:p></w:tc></w:tr></w:tbl>
  <w:tbl><w:tr><w:tc><w:p><w:r><w:t>cat</w:t></w:r></w:p><w:p></w:p><w:p><w:r><w:t>dog</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>Pets</w:t></w:r></w:p><w:tbl><w:tr><w:tc><w:p><w:r><w:t>hen</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>pecks</w:t></w:r></w:p></w:tc></w:tr><w:tr><w:tc><w:p><w:r><w:t>cow</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>moos</w:t></w:r></w:p></w:tc></w:tr></w:tbl><w:p></w:p></w:tc></w:tr></w:tbl></w:body>
</case>
<case name="TextBoxes" shows="otter|#1 Test on Friday|vole|2 hen|2 cow|3:cat¦gat">
  <w:body><w:p><w:r><w:pict><v:shape style="width:99pt;height:99pt"><v:textbox><w:txbxContent><w:p><w:r><w:t>Test on Friday</w:t></w:r></w:p></w:txbxContent></v:textbox></v:shape></w:pict></w:r><w:r><w:t>otter</w:t></w:r></w:p>
  <w:p><w:r><w:t>vo</w:t></w:r><w:r><w:pict><v:shape style="width:99pt;height:99pt"><v:textbox><w:txbxContent><w:p><w:r><w:t>hen</w:t></w:r></w:p><w:p><w:r><w:t>cow</w:t></w:r></w:p></w:txbxContent></v:textbox></v:shape></w:pict></w:r><w:r><w:t>le</w:t></w:r><w:r><w:pict><v:shape style="width:99pt;height:99pt"><v:textbox><w:txbxContent><w:tbl><w:tr><w:tc><w:p><w:r><w:t>cat</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>gat</w:t></w:r></w:p></w:tc></w:tr></w:tbl><w:p></w:p></w:txbxContent></v:textbox></v:shape></w:pict></w:r></w:p></w:body>
</case>
<case name="PartsAreFoundByTheirLinks" shows="#Pets|otter">
  <part name="_rels/.rels"><Relationships><Relationship Id="r0" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/officeDocument" Target="/text/./my%20words.xml"/></Relationships></part>
  <part name="text/_rels/my words.xml.rels"><Relationships><Relationship Id="r0" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/styles" Target="../looks.xml"/></Relationships></part>
  <part name="looks.xml"><w:styles><w:style w:type="paragraph" w:styleId="a"><w:name w:val="Title"/></w:style></w:styles></part>
  <part name="text/my words.xml"><w:document><w:body><w:p><w:pPr><w:pStyle w:val="a"/></w:pPr><w:r><w:t>Pets</w:t></w:r></w:p>
  <w:p><w:r><w:t>otter</w:t></w:r></w:p></w:body></w:document></part>
</case>
</cases>
