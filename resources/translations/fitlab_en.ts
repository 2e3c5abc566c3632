<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Fitlab</name>
    <message numerus="yes">
        <source>Copied a link of %n characters. Some chats and mail programs cut one that long, so put it on a web page or send a file.</source>
        <translation>
            <numerusform>Copied a link of %n character. Some chats and mail programs cut one that long, so put it on a web page or send a file.</numerusform>
            <numerusform>Copied a link of %n characters. Some chats and mail programs cut one that long, so put it on a web page or send a file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n fits</source>
        <translation>
            <numerusform>%1 of %n fit</numerusform>
            <numerusform>%1 of %n fits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fits</source>
        <translation>
            <numerusform>%n fit</numerusform>
            <numerusform>%n fits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>first %n folds</source>
        <translation>
            <numerusform>first fold</numerusform>
            <numerusform>first %n folds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test rows</source>
        <translation>
            <numerusform>%n test row</numerusform>
            <numerusform>%n test rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test rows, sealed</source>
        <translation>
            <numerusform>%n test row, sealed</numerusform>
            <numerusform>%n test rows, sealed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test points</source>
        <translation>
            <numerusform>%n test point</numerusform>
            <numerusform>%n test points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fresh points</source>
        <translation>
            <numerusform>%n fresh point</numerusform>
            <numerusform>%n fresh points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %n points</source>
        <translation>
            <numerusform>your %n point</numerusform>
            <numerusform>your %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your features</source>
        <translation>
            <numerusform>your feature</numerusform>
            <numerusform>%n of your features</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first %n features</source>
        <translation>
            <numerusform>the first feature alone</numerusform>
            <numerusform>the first %n features</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n knots</source>
        <translation>
            <numerusform>%n knot</numerusform>
            <numerusform>%n knots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>classes.points has more than the %n classes that apply here.</source>
        <translation>
            <numerusform>classes.points has more than the %n class that applies here.</numerusform>
            <numerusform>classes.points has more than the %n classes that apply here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows are hidden or filtered out in the sheet, and are left out. The first is line %1.</source>
        <translation>
            <numerusform>%n row is hidden or filtered out in the sheet, and is left out. It is line %1.</numerusform>
            <numerusform>%n rows are hidden or filtered out in the sheet, and are left out. The first is line %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns are called “%1”. Rename one, or give its number.</source>
        <translation>
            <numerusform>%n column is called “%1”. Rename one, or give its number.</numerusform>
            <numerusform>%n columns are called “%1”. Rename one, or give its number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more (%1)</source>
        <translation>
            <numerusform>and %n more (%1)</numerusform>
            <numerusform>and %n more (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %n cells, but the table has %2 columns</source>
        <translation>
            <numerusform>line %1 has %n cell, but the table has %2 columns</numerusform>
            <numerusform>line %1 has %n cells, but the table has %2 columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warnings about this table.</source>
        <translation>
            <numerusform>There is %n more warning about this table.</numerusform>
            <numerusform>There are %n more warnings about this table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %1 of %n rows: %2.</source>
        <translation>
            <numerusform>left out %1 of %n row: %2.</numerusform>
            <numerusform>left out %1 of %n rows: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln points</source>
        <translation>
            <numerusform>After %Ln point</numerusform>
            <numerusform>After %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n models come within 10% of the highest evidence, which is at %1.</source>
        <translation>
            <numerusform>%n model comes within 10% of the highest evidence, which is at %1.</numerusform>
            <numerusform>%n models come within 10% of the highest evidence, which is at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, fitted to %n bootstrap resamples</source>
        <translation>
            <numerusform>%1, fitted to %n bootstrap resample</numerusform>
            <numerusform>%1, fitted to %n bootstrap resamples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, fitted to %n data sets</source>
        <translation>
            <numerusform>%1, fitted to %n data set</numerusform>
            <numerusform>%1, fitted to %n data sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fits vary so much that %n data sets are too few to measure the bias.</source>
        <translation>
            <numerusform>The fits vary so much that %n data set is too few to measure the bias.</numerusform>
            <numerusform>The fits vary so much that %n data sets are too few to measure the bias.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the test set, %n models tie for first place.</source>
        <translation>
            <numerusform>On the test set, %n model ties for first place.</numerusform>
            <numerusform>On the test set, %n models tie for first place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %2 of %n repeats</source>
        <extracomment>%1 is a model, such as “Degree 3”.</extracomment>
        <translation>
            <numerusform>%1 wins %2 of %n repeat</numerusform>
            <numerusform>%1 wins %2 of %n repeats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n models tie, with %1 of %2 repeats each</source>
        <translation>
            <numerusform>%n model ties, with %1 of %2 repeats each</numerusform>
            <numerusform>%n models tie, with %1 of %2 repeats each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 winning scores are too optimistic</source>
        <translation>
            <numerusform>%n of %1 winning scores is too optimistic</numerusform>
            <numerusform>%n of %1 winning scores are too optimistic</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n more times</source>
        <translation>
            <numerusform>Repeat %n more time</numerusform>
            <numerusform>Repeat %n more times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There can be only %n folds. %1</source>
        <translation>
            <numerusform>There can be only %n fold. %1</numerusform>
            <numerusform>There can be only %n folds. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie between %n models</source>
        <translation>
            <numerusform>A tie between %n model</numerusform>
            <numerusform>A tie between %n models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n models lie within one standard error of the lowest, and %1 is the simplest of those.</source>
        <translation>
            <numerusform>%n model lies within one standard error of the lowest, and %1 is the simplest of those.</numerusform>
            <numerusform>%n models lie within one standard error of the lowest, and %1 is the simplest of those.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln steps</source>
        <translation>
            <numerusform>Take %Ln step</numerusform>
            <numerusform>Take %Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lower η to %1 and take %Ln steps</source>
        <translation>
            <numerusform>Lower η to %1 and take %Ln step</numerusform>
            <numerusform>Lower η to %1 and take %Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Just %n weights draw it. So a model that matches the data need not explain it.</source>
        <translation>
            <numerusform>Just %n weight draws it. So a model that matches the data need not explain it.</numerusform>
            <numerusform>Just %n weights draw it. So a model that matches the data need not explain it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>predict.at: this data has %n inputs, so each place needs %n numbers with colons between them. Place %1 has %2.</source>
        <translation>
            <numerusform>predict.at: this data has %n input, so each place needs %n number with colons between them. Place %1 has %2.</numerusform>
            <numerusform>predict.at: this data has %n inputs, so each place needs %n numbers with colons between them. Place %1 has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of these lie beyond the training data, where the model may not hold.</source>
        <translation>
            <numerusform>%n of these lies beyond the training data, where the model may not hold.</numerusform>
            <numerusform>%n of these lie beyond the training data, where the model may not hold.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln points</source>
        <translation>
            <numerusform>Draw %Ln point</numerusform>
            <numerusform>Draw %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln points and use %1</source>
        <extracomment>To draw at random. %1 lists settings, such as “degree 3”.</extracomment>
        <translation>
            <numerusform>Draw %Ln point and use %1</numerusform>
            <numerusform>Draw %Ln points and use %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fitlab has validated a random sample of %Ln rows.</source>
        <translation>
            <numerusform>Fitlab has validated a random sample of %Ln row.</numerusform>
            <numerusform>Fitlab has validated a random sample of %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n or more inputs, as many as there are rows, the training error is exactly 0.</source>
        <translation>
            <numerusform>With %n or more inputs, as many as there are rows, the training error is exactly 0.</numerusform>
            <numerusform>With %n or more inputs, as many as there are rows, the training error is exactly 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More data would help, but not remove all the avoidable error: with %Ln points the test error would be about %1.</source>
        <translation>
            <numerusform>More data would help, but not remove all the avoidable error: with %Ln point the test error would be about %1.</numerusform>
            <numerusform>More data would help, but not remove all the avoidable error: with %Ln points the test error would be about %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More data would not help: with %Ln points the test error would be about %1.</source>
        <translation>
            <numerusform>More data would not help: with %Ln point the test error would be about %1.</numerusform>
            <numerusform>More data would not help: with %Ln points the test error would be about %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More data would hardly help: with %Ln points the test error would be about %1.</source>
        <translation>
            <numerusform>More data would hardly help: with %Ln point the test error would be about %1.</numerusform>
            <numerusform>More data would hardly help: with %Ln points the test error would be about %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More data would help: with %Ln points the test error would be about %1.</source>
        <translation>
            <numerusform>More data would help: with %Ln point the test error would be about %1.</numerusform>
            <numerusform>More data would help: with %Ln points the test error would be about %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to the last %1 of the %n training points</source>
        <translation>
            <numerusform>The fit to the last %1 of the %n training point</numerusform>
            <numerusform>The fit to the last %1 of the %n training points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %1 of the %n points</source>
        <translation>
            <numerusform>The fit to %1 of the %n point</numerusform>
            <numerusform>The fit to %1 of the %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data has %n classes, so the plots show data with two.</source>
        <translation>
            <numerusform>Your data has %n class, so the plots show data with two.</numerusform>
            <numerusform>Your data has %n classes, so the plots show data with two.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your table has %n classes, so the plots show only “%1” and “%2”.</source>
        <translation>
            <numerusform>Your table has %n class, so the plots show only “%1” and “%2”.</numerusform>
            <numerusform>Your table has %n classes, so the plots show only “%1” and “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your model (%1) cannot be used on %n inputs, so the plots show another: %2.</source>
        <translation>
            <numerusform>Your model (%1) cannot be used on %n input, so the plots show another: %2.</numerusform>
            <numerusform>Your model (%1) cannot be used on %n inputs, so the plots show another: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them have only one or two ratings so far.</source>
        <translation>
            <numerusform>%n of them has only one or two ratings so far.</numerusform>
            <numerusform>%n of them have only one or two ratings so far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At this λ the penalty sets %1 of the %n weights to exactly 0.</source>
        <translation>
            <numerusform>At this λ the penalty sets %1 of the %n weight to exactly 0.</numerusform>
            <numerusform>At this λ the penalty sets %1 of the %n weights to exactly 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At this λ the lasso keeps %1 of the %n weights, and ridge keeps %2. The others are exactly 0.</source>
        <translation>
            <numerusform>At this λ the lasso keeps %1 of the %n weight, and ridge keeps %2. The others are exactly 0.</numerusform>
            <numerusform>At this λ the lasso keeps %1 of the %n weights, and ridge keeps %2. The others are exactly 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %n points are drawn.</source>
        <translation>
            <numerusform>The first point is drawn.</numerusform>
            <numerusform>The first %n points are drawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the %Ln training rows. The degrees of freedom of t are rows − weights = %1.</source>
        <translation>
            <numerusform>From the %Ln training row. The degrees of freedom of t are rows − weights = %1.</numerusform>
            <numerusform>From the %Ln training rows. The degrees of freedom of t are rows − weights = %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Φ has %n columns but its rank is %1, so ΦᵀΦ has no inverse. The solution with the smallest weights is shown.</source>
        <translation>
            <numerusform>Φ has %n column but its rank is %1, so ΦᵀΦ has no inverse. The solution with the smallest weights is shown.</numerusform>
            <numerusform>Φ has %n columns but its rank is %1, so ΦᵀΦ has no inverse. The solution with the smallest weights is shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n equations, one solution</source>
        <translation>
            <numerusform>One equation, one solution</numerusform>
            <numerusform>%n equations, one solution</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These training inputs leave room for only %1 of the %n knots.</source>
        <translation>
            <numerusform>These training inputs leave room for only %1 of the %n knot.</numerusform>
            <numerusform>These training inputs leave room for only %1 of the %n knots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>model.manual_centres: centre %1 has %n coordinates, but the number of inputs is %2.</source>
        <translation>
            <numerusform>model.manual_centres: centre %1 has %n coordinate, but the number of inputs is %2.</numerusform>
            <numerusform>model.manual_centres: centre %1 has %n coordinates, but the number of inputs is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shading is a slice, with the other %n inputs at their means.</source>
        <translation>
            <numerusform>The shading is a slice, with the other input at its mean.</numerusform>
            <numerusform>The shading is a slice, with the other %n inputs at their means.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On these points only %1 of the %n features can be told apart (the effective rank).</source>
        <translation>
            <numerusform>On these points only %1 of the %n feature can be told apart (the effective rank).</numerusform>
            <numerusform>On these points only %1 of the %n features can be told apart (the effective rank).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Models fitted to %Ln points</source>
        <translation>
            <numerusform>Models fitted to %Ln point</numerusform>
            <numerusform>Models fitted to %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, fitted to %Ln points</source>
        <extracomment>%1 is a model, such as “Degree 3”.</extracomment>
        <translation>
            <numerusform>%1, fitted to %Ln point</numerusform>
            <numerusform>%1, fitted to %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Models fitted to %Ln rows</source>
        <translation>
            <numerusform>Models fitted to %Ln row</numerusform>
            <numerusform>Models fitted to %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, fitted to %Ln rows</source>
        <translation>
            <numerusform>%1, fitted to %Ln row</numerusform>
            <numerusform>%1, fitted to %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln rows.
Predicting %2 from %3.</source>
        <translation>
            <numerusform>%1: %Ln row.
Predicting %2 from %3.</numerusform>
            <numerusform>%1: %Ln rows.
Predicting %2 from %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+ … (%n terms in all)</source>
        <translation>
            <numerusform>+ … (%n term in all)</numerusform>
            <numerusform>+ … (%n terms in all)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n frames, up to %1</source>
        <translation>
            <numerusform>Exported %n frame, up to %1</numerusform>
            <numerusform>Exported %n frames, up to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n steps done</source>
        <translation>
            <numerusform>%1 of %n step done</numerusform>
            <numerusform>%1 of %n steps done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of the %n steps.</source>
        <translation>
            <numerusform>You have done %1 of the %n step.</numerusform>
            <numerusform>You have done %1 of the %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The curve “%1” turns %n times, and is lowest, %2, at %3, and highest, %4, at %5.</source>
        <translation>
            <numerusform>The curve “%1” turns %n time, and is lowest, %2, at %3, and highest, %4, at %5.</numerusform>
            <numerusform>The curve “%1” turns %n times, and is lowest, %2, at %3, and highest, %4, at %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n points)</source>
        <translation>
            <numerusform>%1 (%n point)</numerusform>
            <numerusform>%1 (%n points)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n curves)</source>
        <translation>
            <numerusform>%1 (%n curve)</numerusform>
            <numerusform>%1 (%n curves)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n bars)</source>
        <translation>
            <numerusform>%1 (%n bar)</numerusform>
            <numerusform>%1 (%n bars)</numerusform>
        </translation>
    </message>
</context>
</TS>
