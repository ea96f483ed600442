<!-- tests/core/words/document_cells_test.cpp says how to read "shows". -->
<cases>
<case name="Strings" shows="otter¦3² 😊|||¦¦猫¦a¶b_x000D_¦sum">
  <worksheet><sheetData><row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>
  <row r="4"><c r="C4" t="s"><v>2</v></c><c t="inlineStr"><is><t>a_x000D_b_x005F_x000D_</t></is></c><c t="str"><f>"sum"</f><v>sum</v></c></row></sheetData></worksheet>
  <sst><si><t>otter</t></si><si><r><t>3</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r><r><t xml:space="preserve"> _xD83D__xDE0A_</t></r></si><si><t>猫</t><rPh sb="0" eb="1"><t>ネコ</t></rPh></si></sst>
</case>
<case name="HiddenRowsAndColumns" shows="¦otter¦swims||¦hen¦pecks (1 rows, 1 columns, 0 errors)">
  <worksheet><cols><col min="1" max="1" hidden="1"/><col min="4" max="16384" width="0"/></cols><sheetData><row><c t="inlineStr"><is><t>oter</t></is></c><c t="inlineStr"><is><t>otter</t></is></c><c t="inlineStr"><is><t>swims</t></is></c></row>
  <row hidden="1"><c t="inlineStr"><is><t>vol</t></is></c><c t="inlineStr"><is><t>vole</t></is></c></row>
  <row><c t="inlineStr"><is><t>hn</t></is></c><c t="inlineStr"><is><t>hen</t></is></c><c t="inlineStr"><is><t>pecks</t></is></c></row>
  <row hidden="true"></row></sheetData></worksheet>
</case>
<case name="ErrorsAndTruth" shows="otter|vole|TRUE¦HAMIS (0 rows, 0 columns, 2 errors)">
  <worksheet><sheetData><row><c t="inlineStr"><is><t>otter</t></is></c><c t="e"><v>#N/A</v></c></row>
  <row><c t="inlineStr"><is><t>vole</t></is></c><c><f>B1</f><v/></c></row>
  <row><c t="b"><v>1</v></c><c t="b" s="1"><v>0</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts><numFmt numFmtId="164" formatCode='"IGAZ";"IGAZ";"HAMIS"'/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>
</case>
<case name="MergedCells" shows="Pets¦¦a|¦¦b|cat¦dog">
  <worksheet><sheetData><row><c t="inlineStr"><is><t>Pets</t></is></c><c t="inlineStr"><is><t>old</t></is></c><c t="inlineStr"><is><t>a</t></is></c></row>
  <row><c t="inlineStr"><is><t>old</t></is></c><c t="inlineStr"><is><t>old</t></is></c><c t="inlineStr"><is><t>b</t></is></c></row>
  <row><c t="inlineStr"><is><t>cat</t></is></c><c t="inlineStr"><is><t>dog</t></is></c></row></sheetData><mergeCells><mergeCell ref="A1:B2"/></mergeCells></worksheet>
</case>
<case name="FormatsOfText" shows="der Hund¦¦cat">
  <worksheet><sheetData><row><c s="1" t="inlineStr"><is><t>Hund</t></is></c><c s="2" t="inlineStr"><is><t>secret</t></is></c><c s="3" t="inlineStr"><is><t>cat</t></is></c></row></sheetData></worksheet>
  <styleSheet><numFmts><numFmt numFmtId="164" formatCode='"der "@'/><numFmt numFmtId="165" formatCode=";;;"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="2"/></cellXfs></styleSheet>
</case>
<case name="General" shows="0.1¦-12¦0.00001¦1E+20¦7¦3 kg">
  <worksheet><sheetData><row><c s="1"><v>0.10000000000000001</v></c><c s="2"><v>-12</v></c><c s="3"><v>1E-5</v></c><c s="4"><v>1E+20</v></c><c s="5"><v>7</v></c><c s="6"><v>3</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts><numFmt numFmtId="169" formatCode='General" kg"'/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="0"/><xf numFmtId="0"/><xf numFmtId="0"/><xf numFmtId="0"/><xf numFmtId="49"/><xf numFmtId="169"/></cellXfs></styleSheet>
</case>
<case name="Decimals" shows="1.01¦-1,234,568¦25%¦.5¦007¦1,000.00¦1.2M¦555-1234¦0.00">
  <worksheet><sheetData><row><c s="1"><v>1.005</v></c><c s="2"><v>-1234567.5</v></c><c s="3"><v>0.25</v></c><c s="4"><v>0.5</v></c><c s="5"><v>7</v></c><c s="6"><v>999.996</v></c><c s="7"><v>1234567</v></c><c s="8"><v>5551234</v></c><c s="9"><v>-0.001</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts><numFmt numFmtId="167" formatCode="#.0#"/><numFmt numFmtId="168" formatCode="000"/><numFmt numFmtId="170" formatCode='0.0,,"M"'/><numFmt numFmtId="171" formatCode="000\-0000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="2"/><xf numFmtId="3"/><xf numFmtId="9"/><xf numFmtId="167"/><xf numFmtId="168"/><xf numFmtId="4"/><xf numFmtId="170"/><xf numFmtId="171"/><xf numFmtId="2"/></cellXfs></styleSheet>
</case>
<case name="MoneyAndSections" shows="£2.50¦2.50 €¦(3)¦none¦1 egg¦6 eggs¦$4">
  <worksheet><sheetData><row><c s="1"><v>2.5</v></c><c s="2"><v>2.5</v></c><c s="3"><v>-3</v></c><c s="4"><v>0</v></c><c s="5"><v>1</v></c><c s="6"><v>6</v></c><c s="7"><v>4</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts><numFmt numFmtId="164" formatCode='"£"0.00'/><numFmt numFmtId="165" formatCode="#,##0.00\ [$€-407]"/><numFmt numFmtId="166" formatCode="0_);[Red]\(0\)"/><numFmt numFmtId="167" formatCode='0;-0;"none"'/><numFmt numFmtId="168" formatCode='[=1]0" egg";0" eggs"'/><numFmt numFmtId="169" formatCode='[=1]0" egg";0" eggs"'/><numFmt numFmtId="170" formatCode='_("$"* #,##0_)'/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/><xf numFmtId="167"/><xf numFmtId="168"/><xf numFmtId="169"/><xf numFmtId="170"/></cellXfs></styleSheet>
</case>
<case name="Fractions" shows="1/2¦2 3/4¦3¦3 14/99¦3/2¦4/8¦3/10¦-1/3">
  <worksheet><sheetData><row><c s="1"><v>0.5</v></c><c s="2"><v>2.75</v></c><c s="3"><v>3</v></c><c s="4"><v>3.14159</v></c><c s="5"><v>1.5</v></c><c s="6"><v>0.5</v></c><c s="7"><v>0.3</v></c><c s="8"><v>-0.3333333333</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts><numFmt numFmtId="168" formatCode="?/?"/><numFmt numFmtId="169" formatCode="# ?/8"/><numFmt numFmtId="170" formatCode="?/10"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="12"/><xf numFmtId="12"/><xf numFmtId="12"/><xf numFmtId="13"/><xf numFmtId="168"/><xf numFmtId="169"/><xf numFmtId="170"/><xf numFmtId="12"/></cellXfs></styleSheet>
</case>
<case name="Exponents" shows="1.23E+04¦1.20E-04¦12.3E+3¦1.00E+01">
  <worksheet><sheetData><row><c s="1"><v>12345</v></c><c s="2"><v>0.00012</v></c><c s="3"><v>12345</v></c><c s="4"><v>9.999</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="11"/><xf numFmtId="11"/><xf numFmtId="48"/><xf numFmtId="11"/></cellXfs></styleSheet>
</case>
<case name="Dates" shows="25 December¦12/25/2026¦2026-12-25¦Fri 25/12/26¦december 25., péntek¦25 de desembre¦Friday, December 25, 2026¦2-Jan¦2026年¦1 Jan 1900¦1E+99">
  <worksheet><sheetData><row><c s="1"><v>46381</v></c><c s="2"><v>46381</v></c><c s="3"><v>46381</v></c><c s="4"><v>46381</v></c><c s="5"><v>46381</v></c><c s="6"><v>46381</v></c><c s="7"><v>46381</v></c><c s="8"><v>46024</v></c><c s="9"><v>46381</v></c><c s="10"><v>1</v></c><c s="11"><v>1E+99</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts><numFmt numFmtId="164" formatCode="d mmmm"/><numFmt numFmtId="166" formatCode="yyyy\-mm\-dd"/><numFmt numFmtId="167" formatCode="ddd d/m/yy"/><numFmt numFmtId="168" formatCode="[$-40E]mmmm\ d\.\,\ dddd"/><numFmt numFmtId="169" formatCode='[$-403]d" de "mmmm'/><numFmt numFmtId="170" formatCode="[$-F800]dddd\,\ mmmm\ dd\,\ yyyy"/><numFmt numFmtId="172" formatCode='[$-411]ggge"年"'/><numFmt numFmtId="173" formatCode="d mmm yyyy"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="166"/><xf numFmtId="167"/><xf numFmtId="168"/><xf numFmtId="169"/><xf numFmtId="170"/><xf numFmtId="16"/><xf numFmtId="172"/><xf numFmtId="173"/><xf numFmtId="14"/></cellXfs></styleSheet>
</case>
<case name="Times" shows="12:00¦6:00 PM¦8:30:00¦36:00:00¦01:01.3¦12/25/2026 6:00">
  <worksheet><sheetData><row><c s="1"><v>0.5</v></c><c s="2"><v>0.75</v></c><c s="3"><v>0.354166666666666</v></c><c s="4"><v>1.5</v></c><c s="5"><v>0.00071</v></c><c s="6"><v>46381.25</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/><xf numFmtId="18"/><xf numFmtId="21"/><xf numFmtId="46"/><xf numFmtId="47"/><xf numFmtId="22"/></cellXfs></styleSheet>
</case>
<case name="DatesFrom1904" shows="25 December 2026">
  <workbookPr date1904="true"/><worksheet><sheetData><row><c s="1"><v>44919</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts><numFmt numFmtId="164" formatCode="d mmmm yyyy"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>
</case>
<case name="StrictDates" shows="25 December¦12:30">
  <worksheet><sheetData><row><c t="d" s="1"><v>2026-12-25</v></c><c t="d" s="2"><v>12:30:00.000</v></c></row></sheetData></worksheet>
  <styleSheet><numFmts><numFmt numFmtId="164" formatCode="d mmmm"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="20"/></cellXfs></styleSheet>
</case>
<case name="PartsAreFoundByTheirLinks" shows="otter">
  <part name="_rels/.rels"><Relationships><Relationship Id="r0" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/officeDocument" Target="book.xml"/></Relationships></part>
  <part name="book.xml"><x:workbook><x:sheets><x:sheet name="A" r:id="r0"/></x:sheets></x:workbook></part>
  <part name="_rels/book.xml.rels"><Relationships><Relationship Id="r0" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/worksheet" Target="/a/b.xml"/><Relationship Id="r1" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/sharedStrings" Target="a\c.xml"/></Relationships></part>
  <part name="a/c.xml"><x:sst><x:si><x:t>otter</x:t></x:si></x:sst></part>
  <part name="a/b.xml"><x:worksheet><x:sheetData><x:row><x:c t="s"><x:v>0</x:v></x:c></x:row></x:sheetData></x:worksheet></part>
</case>
</cases>
