<!-- tests/core/words/document_cells_test.cpp says how to read "shows". -->
<cases>
<case name="ValuesAsShown" shows="half¦1/2|seven¦7|two¶lines¦H₂O">
  <office:automatic-styles><style:style style:name="T1" style:family="text"><style:text-properties style:text-position="sub 58%"/></style:style></office:automatic-styles>
  <office:spreadsheet><table:table><table:table-row><table:table-cell><text:p>half</text:p></table:table-cell><table:table-cell office:value-type="float" office:value="0.5"><text:p>1/2</text:p></table:table-cell></table:table-row>
  <table:table-row><table:table-cell><text:p>seven</text:p></table:table-cell><table:table-cell office:value-type="float" office:value="7"></table:table-cell></table:table-row>
  <table:table-row><table:table-cell><office:annotation><text:p>hard</text:p></office:annotation><text:p>two</text:p><text:p>lines</text:p><draw:frame text:anchor-type="paragraph" svg:width="5cm"><draw:text-box><text:p>box</text:p></draw:text-box><svg:title>A box</svg:title></draw:frame></table:table-cell><table:table-cell><text:p>H<text:span text:style-name="T1">2</text:span>O</text:p></table:table-cell></table:table-row></table:table></office:spreadsheet>
</case>
<case name="HiddenRowsAndColumns" shows="¦otter¦swims|||¦hen¦pecks (3 rows, 1 columns, 0 errors)">
  <office:spreadsheet><table:table><table:table-column table:visibility="collapse"/><table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse" table:number-columns-repeated="1000"/>
  <table:table-row><table:table-cell><text:p>oter</text:p></table:table-cell><table:table-cell><text:p>otter</text:p></table:table-cell><table:table-cell><text:p>swims</text:p></table:table-cell></table:table-row>
  <table:table-row table:visibility="filter" table:number-rows-repeated="2"><table:table-cell></table:table-cell><table:table-cell><text:p>vole</text:p></table:table-cell></table:table-row>
  <table:table-row><table:table-cell><text:p>hn</text:p></table:table-cell><table:table-cell><text:p>hen</text:p></table:table-cell><table:table-cell><text:p>pecks</text:p></table:table-cell></table:table-row>
  <table:table-row-group table:display="false"><table:table-row table:visibility="collapse"><table:table-cell></table:table-cell><table:table-cell><text:p>cow</text:p></table:table-cell></table:table-row></table:table-row-group>
  <table:table-row table:visibility="collapse" table:number-rows-repeated="1048000"><table:table-cell></table:table-cell></table:table-row></table:table></office:spreadsheet>
</case>
<case name="ErrorsAndTruth" shows="otter|vole|hen¦#1!|IGAZ¦TRUE (0 rows, 0 columns, 2 errors)">
  <office:spreadsheet><table:table><table:table-row><table:table-cell><text:p>otter</text:p></table:table-cell><table:table-cell table:formula="of:=NA()" office:value-type="string" calcext:value-type="error"><text:p>#HIÁNYZIK</text:p></table:table-cell></table:table-row>
  <table:table-row><table:table-cell><text:p>vole</text:p></table:table-cell><table:table-cell table:formula="of:=1/0" office:value-type="float" office:value="0"><text:p>#DIV/0!</text:p></table:table-cell></table:table-row>
  <table:table-row><table:table-cell><text:p>hen</text:p></table:table-cell><table:table-cell><text:p>#1!</text:p></table:table-cell></table:table-row>
  <table:table-row><table:table-cell office:value-type="boolean" office:boolean-value="true"><text:p>IGAZ</text:p></table:table-cell><table:table-cell office:value-type="boolean" office:boolean-value="true"></table:table-cell></table:table-row></table:table></office:spreadsheet>
</case>
<case name="MergedAndRepeatedCells" shows="Pets¦¦x|ha¦ha|ha¦ha">
  <office:spreadsheet><table:table><table:table-row><table:table-cell table:number-columns-spanned="2"><text:p>Pets</text:p></table:table-cell><table:covered-table-cell><text:p>old</text:p></table:covered-table-cell><table:table-cell><text:p>x</text:p></table:table-cell></table:table-row>
  <table:table-row table:number-rows-repeated="2"><table:table-cell table:number-columns-repeated="2"><text:p>ha</text:p></table:table-cell><table:table-cell table:number-columns-repeated="16382"></table:table-cell></table:table-row></table:table></office:spreadsheet>
</case>
<case name="ASpaceInEveryCell" shows="">
  <office:spreadsheet><table:table><table:table-row table:number-rows-repeated="1048576"><table:table-cell table:number-columns-repeated="16384"><text:p><text:s/></text:p></table:table-cell></table:table-row></table:table></office:spreadsheet>
</case>
</cases>
