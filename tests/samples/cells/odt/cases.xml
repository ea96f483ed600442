<!-- tests/core/words/document_cells_test.cpp says how to read "shows". -->
<cases>
<case name="Lists" shows="#Pets|-otter|&gt;-it swims|-badger|&gt;it digs">
  <office:text><text:h>Pets</text:h>
  <text:list><text:list-item><text:p>otter</text:p><text:list><text:list-item><text:p>it swims</text:p></text:list-item></text:list></text:list-item><text:list-item><text:p>badger</text:p><text:p>it digs</text:p></text:list-item></text:list></office:text>
</case>
<case name="SpacesAndTabs" shows="ice cream|cat¦gat|hen   gallina|cow">
  <office:text><text:p>ice
    cream</text:p>
  <text:p><text:tab/>cat<text:tab/><text:tab/>gat</text:p>
  <text:p>hen <text:s text:c="2"/>gallina<text:line-break/>cow</text:p></office:text>
</case>
<case name="HiddenText" shows="badger|heron">
  <office:automatic-styles><style:style style:name="T1" style:family="text"><style:text-properties text:display="none"/></style:style></office:automatic-styles>
  <office:text><text:p>badger<text:span text:style-name="T1">meles</text:span><office:annotation><text:p>hard</text:p></office:annotation></text:p>
  <text:section text:name="Key" text:display="none"><text:p>weasel</text:p></text:section>
  <text:p>stoat<text:hidden-paragraph text:condition="ooow:1" text:is-hidden="true"/></text:p>
  <text:p>heron<text:hidden-text text:condition="ooow:1" text:string-value="x" text:is-hidden="true">x</text:hidden-text><text:note text:note-class="footnote"><text:note-citation>1</text:note-citation><text:note-body><text:p>a bird</text:p></text:note-body></text:note></text:p></office:text>
</case>
<case name="TrackedChanges" shows="colour|otter">
  <office:text><text:tracked-changes><text:changed-region text:id="a"><text:deletion><office:change-info><dc:creator>T</dc:creator><dc:date>2026-01-01T00:00:00</dc:date></office:change-info><text:p>r</text:p></text:deletion></text:changed-region><text:changed-region text:id="b"><text:insertion><office:change-info><dc:creator>T</dc:creator><dc:date>2026-01-01T00:00:00</dc:date></office:change-info></text:insertion></text:changed-region><text:changed-region text:id="c"><text:deletion><office:change-info><dc:creator>T</dc:creator><dc:date>2026-01-01T00:00:00</dc:date></office:change-info></text:deletion></text:changed-region></text:tracked-changes>
  <text:p>colo<text:change text:change-id="a"/><text:change-start text:change-id="b"/>ur<text:change-end text:change-id="b"/></text:p>
  <text:p><text:change-start text:change-id="c"/>sea <text:change-end text:change-id="c"/>otter</text:p></office:text>
</case>
<case name="RubyAndFields" shows="猫|vole|mole">
  <office:text><text:p><text:ruby><text:ruby-base>猫</text:ruby-base><text:ruby-text>ねこ</text:ruby-text></text:ruby></text:p>
  <text:p>vole<text:placeholder text:placeholder-type="text">&lt;clue&gt;</text:placeholder></text:p>
  <text:p>mole<loext:content-control loext:showing-place-holder="true">Click here</loext:content-control></text:p></office:text>
</case>
<case name="SymbolsAndFormulas" shows="#Sums|cat→gat|3² H₂O|1/2+x²√9">
  <office:automatic-styles><style:style style:name="T1" style:family="text"><style:text-properties style:font-name="Wingdings"/></style:style><style:style style:name="T2" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style><style:style style:name="T3" style:family="text"><style:text-properties style:text-position="-33% 58%"/></style:style><style:style style:name="P1" style:family="paragraph" style:parent-style-name="Title"><style:text-properties /></style:style></office:automatic-styles>
  <office:text><text:p text:style-name="P1">Sums</text:p>
  <text:p>cat<text:span text:style-name="T1">&#xF0E0;</text:span>gat</text:p>
  <text:p>3<text:span text:style-name="T2">2</text:span> H<text:span text:style-name="T3">2</text:span>O</text:p>
  <text:p><draw:frame text:anchor-type="as-char"><draw:object xlink:href="./Object 1"/></draw:frame></text:p></office:text>
  <part name="styles.xml"><office:document-styles><office:styles><style:style style:name="Title" style:family="paragraph"><style:text-properties /></style:style></office:styles></office:document-styles></part>
  <part name="Object 1/content.xml"><math><semantics><mrow><mfrac><mn>1</mn><mn>2</mn></mfrac><mo>+</mo><msup><mi>x</mi><mn>2</mn></msup><msqrt><mn>9</mn></msqrt></mrow><annotation>1 over 2</annotation></semantics></math></part>
</case>
<case name="MergedAndRepeatedCells" shows="1=Topic¦Word¦Clue|1:River¦otter¦swims|1:¦vole¦digs|1:¦¦x|1:ha¦ha¦ha|1:ha¦ha¦ha">
  <office:text><table:table><table:table-column table:number-columns-repeated="3"/><table:table-header-rows><table:table-row><table:table-cell><text:p>Topic</text:p></table:table-cell><table:table-cell><text:p>Word</text:p></table:table-cell><table:table-cell><text:p>Clue</text:p></table:table-cell></table:table-row></table:table-header-rows>
  <table:table-row><table:table-cell table:number-rows-spanned="2"><text:p>River</text:p></table:table-cell><table:table-cell><text:p>otter</text:p></table:table-cell><table:table-cell><text:p>swims</text:p></table:table-cell></table:table-row>
  <table:table-row><table:covered-table-cell><text:p>old</text:p></table:covered-table-cell><table:table-cell><text:p>vole</text:p></table:table-cell><table:table-cell><text:p>digs</text:p></table:table-cell></table:table-row>
  <table:table-row><table:table-cell table:number-columns-repeated="2"></table:table-cell><table:table-cell><text:p>x</text:p></table:table-cell></table:table-row>
  <table:table-row table:number-rows-repeated="2"><table:table-cell table:number-columns-repeated="3"><text:p>ha</text:p></table:table-cell></table:table-row></table:table></office:text>
</case>
<case name="ListsAndTablesInCells" shows="-otter|-vole|2:cat¶dog¦Pets|1:hen¦pecks|1:cow¦moos">
  <office:text><table:table><table:table-column table:number-columns-repeated="1"/><table:table-row><table:table-cell><text:list><text:list-item><text:p>otter</text:p></text:list-item><text:list-item><text:p>vole</text:p></text:list-item></text:list></table:table-cell></table:table-row></table:table>
  <table:table><table:table-column table:number-columns-repeated="2"/><table:table-row><table:table-cell><text:p>cat</text:p><text:p>dog</text:p></table:table-cell><table:table-cell><text:p>Pets</text:p><table:table><table:table-column table:number-columns-repeated="2"/><table:table-row><table:table-cell><text:p>hen</text:p></table:table-cell><table:table-cell><text:p>pecks</text:p></table:table-cell></table:table-row>
  <table:table-row><table:table-cell><text:p>cow</text:p></table:table-cell><table:table-cell><text:p>moos</text:p></table:table-cell></table:table-row></table:table></table:table-cell></table:table-row></table:table></office:text>
</case>
<case name="TextBoxes" shows="1 hen|1 cow|otter|#2 Test on Friday|vole|3:cat¦gat">
  <office:text><draw:frame text:anchor-type="page" svg:width="5cm"><draw:text-box><text:p>hen</text:p><text:p>cow</text:p></draw:text-box><svg:title>A box</svg:title></draw:frame>
  <text:p><draw:frame text:anchor-type="paragraph" svg:width="5cm"><draw:text-box><text:p>Test on Friday</text:p></draw:text-box><svg:title>A box</svg:title></draw:frame>otter</text:p>
  <text:p>vo<draw:frame text:anchor-type="paragraph" svg:width="5cm"><draw:text-box><table:table><table:table-column table:number-columns-repeated="2"/><table:table-row><table:table-cell><text:p>cat</text:p></table:table-cell><table:table-cell><text:p>gat</text:p></table:table-cell></table:table-row></table:table></draw:text-box><svg:title>A box</svg:title></draw:frame>le</text:p></office:text>
</case>
</cases>
