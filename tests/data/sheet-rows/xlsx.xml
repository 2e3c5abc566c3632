<row r="2"><c r="C2" t="s"><v>0</v></c><c r="D2" t="inlineStr"><is><t>y &amp; z</t></is></c></row>
<row r="3"><c r="C3"><v>1.234</v></c><c r="D3"><f>2*C3</f><v>2.468</v></c></row>
<row r="4"><c r="C4" t="str"><f>"3"</f><v>3</v></c><c r="D4" s="4"><v>-1E-3</v></c><c r="E4" s="1"/></row>
<row r="5"><c r="C5"><v>4</v></c><c r="D5" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>
<row r="6"><c r="C6"><v>5</v></c><c r="D6"><f>2*C6</f><v/></c></row>
