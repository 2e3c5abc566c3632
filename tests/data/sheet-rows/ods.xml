<table-row><table-cell><annotation><p>Why?</p></annotation><p>x</p></table-cell>
<table-cell><p><span>y</span><s/>z</p></table-cell><covered-table-cell/><table-cell><p>ok</p></table-cell></table-row>
<table-row number-rows-repeated="3"><table-cell value-type="float" value="2" number-columns-repeated="3"/>
<table-cell value-type="boolean" boolean-value="true"/></table-row>
<table-row><table-cell value-type="percentage" value="0.25"><p>25%</p></table-cell>
<table-cell value-type="currency" value="7.5"/><covered-table-cell/><table-cell value-type="boolean"/></table-row>
<table-row><table-cell value-type="float" value="0" c:value-type="error"><p>#DIV/0!</p></table-cell></table-row>
<table-row number-rows-repeated="1048570"><table-cell number-columns-repeated="16384"/></table-row>
