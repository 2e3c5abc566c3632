<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Demonstrations</name>
    <message>
        <source>Line or parabola</source>
        <extracomment>Line or parabola: title</extracomment>
        <translation>Recta o parábola</translation>
    </message>
    <message>
        <source>The straight line misses the shape of the data. The parabola follows it.</source>
        <extracomment>Line or parabola: caption</extracomment>
        <translation>La recta no capta la forma de los datos. La parábola la sigue.</translation>
    </message>
    <message>
        <source>A straight line misses the shape, and a parabola follows it</source>
        <extracomment>Line or parabola: headline of its slide</extracomment>
        <translation>Una recta no capta la forma, y una parábola la sigue</translation>
    </message>
    <message>
        <source>Too flexible</source>
        <extracomment>Too flexible: title</extracomment>
        <translation>Demasiado flexible</translation>
    </message>
    <message>
        <source>Degree 14 has a lower training error than degree 7, but a much higher error on new points.</source>
        <extracomment>Too flexible: caption</extracomment>
        <translation>El grado 14 tiene menos error de entrenamiento que el grado 7, pero mucho más error en puntos nuevos.</translation>
    </message>
    <message>
        <source>A curve that is too flexible follows the noise</source>
        <extracomment>Too flexible: headline of its slide</extracomment>
        <translation>Una curva demasiado flexible sigue el ruido</translation>
    </message>
    <message>
        <source>Through every point</source>
        <extracomment>Through every point: title</extracomment>
        <translation>Por todos los puntos</translation>
    </message>
    <message>
        <source>With as many parameters as points, the curve passes through every point and the training error is 0. Try dragging a point.</source>
        <extracomment>Through every point: caption</extracomment>
        <translation>Con tantos parámetros como puntos, la curva pasa por todos ellos y el error de entrenamiento es 0. Prueba a arrastrar un punto.</translation>
    </message>
    <message>
        <source>With a weight for each point, the curve hits them all</source>
        <extracomment>Through every point: headline of its slide</extracomment>
        <translation>Con un peso por punto, la curva pasa por todos</translation>
    </message>
    <message>
        <source>Ten points on a sine</source>
        <extracomment>Ten points on a sine: title</extracomment>
        <translation>Diez puntos de un seno</translation>
    </message>
    <message>
        <source>Degree 9 passes through all ten points and misses the sine between them. Try degrees 0, 1 and 3, or more points.</source>
        <extracomment>Ten points on a sine: caption</extracomment>
        <translation>El grado 9 pasa por los diez puntos, pero entre ellos se aleja del seno. Prueba los grados 0, 1 y 3, o más puntos.</translation>
    </message>
    <message>
        <source>Degree 9 hits all ten points, and misses the sine</source>
        <extracomment>Ten points on a sine: headline of its slide</extracomment>
        <translation>El grado 9 pasa por los diez puntos, pero no da con el seno</translation>
    </message>
    <message>
        <source>More data</source>
        <extracomment>More data: title</extracomment>
        <translation>Más datos</translation>
    </message>
    <message>
        <source>With 400 points, degrees 2, 7 and 14 give almost the same curve. The straight line still misses the shape.</source>
        <extracomment>More data: caption</extracomment>
        <translation>Con 400 puntos, los grados 2, 7 y 14 dan casi la misma curva. La recta sigue sin captar la forma.</translation>
    </message>
    <message>
        <source>With many points, even degree 14 stays calm</source>
        <extracomment>More data: headline of its slide</extracomment>
        <translation>Con muchos puntos, ni el grado 14 oscila</translation>
    </message>
    <message>
        <source>Three RBF features</source>
        <extracomment>Three RBF features: title</extracomment>
        <translation>Tres características RBF</translation>
    </message>
    <message>
        <source>Drag the probe to read each feature φ(x). The RBF at x = 5 is almost 0 at all the data.</source>
        <extracomment>Three RBF features: caption</extracomment>
        <translation>Arrastra la sonda para leer cada característica φ(x). La RBF de x = 5 vale casi 0 en todos los datos.</translation>
    </message>
    <message>
        <source>Each RBF feature is a bump around its centre</source>
        <extracomment>Three RBF features: headline of its slide</extracomment>
        <translation>Cada RBF es una campana alrededor de su centro</translation>
    </message>
    <message>
        <source>RBFs too wide</source>
        <extracomment>RBFs too wide: title</extracomment>
        <translation>RBF demasiado anchas</translation>
    </message>
    <message>
        <source>A small γ makes wide RBFs that are almost alike. With this penalty, their sum cannot bend enough.</source>
        <extracomment>RBFs too wide: caption</extracomment>
        <translation>Un γ pequeño da RBF anchas y casi iguales. Con esta penalización, su suma no puede curvarse lo suficiente.</translation>
    </message>
    <message>
        <source>RBFs that are too wide cannot bend enough</source>
        <extracomment>RBFs too wide: headline of its slide</extracomment>
        <translation>Las RBF demasiado anchas no se curvan lo suficiente</translation>
    </message>
    <message>
        <source>RBFs too narrow</source>
        <extracomment>RBFs too narrow: title</extracomment>
        <translation>RBF demasiado estrechas</translation>
    </message>
    <message>
        <source>A large γ gives each point a narrow RBF of its own. The model learns nothing about the space between the points.</source>
        <extracomment>RBFs too narrow: caption</extracomment>
        <translation>Un γ grande da a cada punto su propia RBF estrecha. El modelo no aprende nada sobre el espacio entre los puntos.</translation>
    </message>
    <message>
        <source>RBFs that are too narrow learn nothing between points</source>
        <extracomment>RBFs too narrow: headline of its slide</extracomment>
        <translation>Las RBF demasiado estrechas no aprenden nada entre puntos</translation>
    </message>
    <message>
        <source>RBFs just right</source>
        <extracomment>RBFs just right: title</extracomment>
        <translation>RBF en su justa medida</translation>
    </message>
    <message>
        <source>With a medium γ, each RBF overlaps its neighbours, and their sum is close to the truth.</source>
        <extracomment>RBFs just right: caption</extracomment>
        <translation>Con un γ intermedio, cada RBF se solapa con sus vecinas, y su suma se acerca a la función verdadera.</translation>
    </message>
    <message>
        <source>RBFs that overlap add up to the truth</source>
        <extracomment>RBFs just right: headline of its slide</extracomment>
        <translation>Las RBF que se solapan suman la función verdadera</translation>
    </message>
    <message>
        <source>Any continuous curve</source>
        <extracomment>Any continuous curve: title</extracomment>
        <translation>Cualquier curva continua</translation>
    </message>
    <message>
        <source>There are many points and no noise. Add centres, or choose a polynomial and raise the degree: both come closer to the truth, even at its corners.</source>
        <extracomment>Any continuous curve: caption</extracomment>
        <translation>Hay muchos puntos y nada de ruido. Añade centros, o elige un polinomio y sube el grado: ambos se acercan más a la función verdadera, incluso en sus esquinas.</translation>
    </message>
    <message>
        <source>Enough RBFs come close to any continuous curve</source>
        <extracomment>Any continuous curve: headline of its slide</extracomment>
        <translation>Con suficientes RBF se aproxima cualquier curva continua</translation>
    </message>
    <message>
        <source>Three losses, one outlier</source>
        <extracomment>Three losses, one outlier: title</extracomment>
        <translation>Tres pérdidas, un punto atípico</translation>
    </message>
    <message>
        <source>The outlier hardly moves the fit with absolute loss. It pulls the fit with squared loss, and with worst-case loss even more. Each has the lowest error by its own measure.</source>
        <extracomment>Three losses, one outlier: caption</extracomment>
        <translation>El punto atípico apenas mueve el ajuste con pérdida absoluta. Tira del ajuste con pérdida cuadrática, y aún más con la del peor caso. Cada uno tiene el menor error según su propia medida.</translation>
    </message>
    <message>
        <source>One outlier pulls each loss by a different amount</source>
        <extracomment>Three losses, one outlier: headline of its slide</extracomment>
        <translation>Un punto atípico afecta de forma distinta a cada pérdida</translation>
    </message>
    <message>
        <source>Fitting an elephant</source>
        <extracomment>Fitting an elephant: title</extracomment>
        <translation>Ajustar un elefante</translation>
    </message>
    <message>
        <source>Four complex parameters draw an elephant, and a fifth moves its trunk. A good match to the data alone proves little.</source>
        <extracomment>Fitting an elephant: caption</extracomment>
        <translation>Cuatro parámetros complejos dibujan un elefante, y un quinto le mueve la trompa. Reproducir bien los datos demuestra poco por sí solo.</translation>
    </message>
    <message>
        <source>Four complex parameters draw an elephant</source>
        <extracomment>Fitting an elephant: headline of its slide</extracomment>
        <translation>Cuatro parámetros complejos dibujan un elefante</translation>
    </message>
    <message>
        <source>Beyond the data</source>
        <extracomment>Beyond the data: title</extracomment>
        <translation>Más allá de los datos</translation>
    </message>
    <message>
        <source>The three fits agree where there is data, and part ways beyond it. Each band assumes that its own model is right.</source>
        <extracomment>Beyond the data: caption</extracomment>
        <translation>Los tres ajustes coinciden donde hay datos, y más allá se separan. Cada banda supone que su propio modelo es el correcto.</translation>
    </message>
    <message>
        <source>Fits that agree on the data part ways beyond it</source>
        <extracomment>Beyond the data: headline of its slide</extracomment>
        <translation>Ajustes que coinciden en los datos se separan más allá</translation>
    </message>
    <message>
        <source>Splines stay calm</source>
        <extracomment>Splines stay calm: title</extracomment>
        <translation>Los splines no oscilan</translation>
    </message>
    <message>
        <source>Both models have 15 weights. The polynomial swings at the edges, and the natural spline does not.</source>
        <extracomment>Splines stay calm: caption</extracomment>
        <translation>Ambos modelos tienen 15 pesos. El polinomio oscila en los bordes, y el spline natural no.</translation>
    </message>
    <message>
        <source>With 15 weights each, only the polynomial swings</source>
        <extracomment>Splines stay calm: headline of its slide</extracomment>
        <translation>Con 15 pesos cada uno, solo oscila el polinomio</translation>
    </message>
    <message>
        <source>A tree is greedy</source>
        <extracomment>A tree is greedy: title</extracomment>
        <translation>Un árbol es voraz</translation>
    </message>
    <message>
        <source>A tree never moves a cut, so it misses the best cuts. Even those cannot turn steps into a line.</source>
        <extracomment>A tree is greedy: caption</extracomment>
        <translation>Un árbol nunca mueve un corte, así que no da con los cortes óptimos. Ni siquiera estos convierten unos escalones en una recta.</translation>
    </message>
    <message>
        <source>A tree never moves a cut, so it misses the best cuts</source>
        <extracomment>A tree is greedy: headline of its slide</extracomment>
        <translation>Un árbol nunca mueve un corte, y no da con los óptimos</translation>
    </message>
    <message>
        <source>Seasons</source>
        <extracomment>Seasons: title</extracomment>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>Three years of made-up temperatures, with x in months. Sines and cosines carry the cycle forward, and powers cannot.</source>
        <extracomment>Seasons: caption</extracomment>
        <translation>Tres años de temperaturas inventadas, con x en meses. Los senos y cosenos prolongan el ciclo, y las potencias no pueden.</translation>
    </message>
    <message>
        <source>Sines carry a cycle forward, and powers cannot</source>
        <extracomment>Seasons: headline of its slide</extracomment>
        <translation>Los senos prolongan un ciclo, y las potencias no</translation>
    </message>
    <message>
        <source>One good feature</source>
        <extracomment>One good feature: title</extracomment>
        <translation>Una buena característica</translation>
    </message>
    <message>
        <source>The truth has a corner. One feature with that corner has a lower test error than ten powers of x.</source>
        <extracomment>One good feature: caption</extracomment>
        <translation>La función verdadera tiene una esquina. Una sola característica con esa esquina da menos error de prueba que diez potencias de x.</translation>
    </message>
    <message>
        <source>One feature with a corner beats ten powers of x</source>
        <extracomment>One good feature: headline of its slide</extracomment>
        <translation>Una característica con esquina supera a diez potencias de x</translation>
    </message>
    <message>
        <source>High variance</source>
        <extracomment>High variance: title</extracomment>
        <translation>Varianza alta</translation>
    </message>
    <message>
        <source>These five fits of degree 12 have the same inputs, but different noise. They are far apart, yet their mean is near the truth.</source>
        <extracomment>High variance: caption</extracomment>
        <translation>Estos cinco ajustes de grado 12 tienen las mismas entradas, pero distinto ruido. Están muy separados y, aun así, su media queda cerca de la verdad.</translation>
    </message>
    <message>
        <source>High variance: new noise gives a very different fit</source>
        <extracomment>High variance: headline of its slide</extracomment>
        <translation>Varianza alta: otro ruido da un ajuste muy distinto</translation>
    </message>
    <message>
        <source>High bias</source>
        <extracomment>High bias: title</extracomment>
        <translation>Sesgo alto</translation>
    </message>
    <message>
        <source>These five lines were fitted to five data sets. They are close together, and all wrong in the same way.</source>
        <extracomment>High bias: caption</extracomment>
        <translation>Estas cinco rectas se ajustaron a cinco conjuntos de datos. Están muy juntas, y todas fallan de la misma manera.</translation>
    </message>
    <message>
        <source>High bias: all the lines are wrong in the same way</source>
        <extracomment>High bias: headline of its slide</extracomment>
        <translation>Sesgo alto: todas las rectas fallan de la misma manera</translation>
    </message>
    <message>
        <source>The bias–variance trade-off</source>
        <extracomment>The bias–variance trade-off: title</extracomment>
        <translation>El equilibrio sesgo–varianza</translation>
    </message>
    <message>
        <source>As the degree rises, bias² falls and variance grows. With the noise they add up to the expected test error.</source>
        <extracomment>The bias–variance trade-off: caption</extracomment>
        <translation>Al subir el grado, el sesgo² baja y la varianza crece. Junto con el ruido, suman el error de prueba esperado.</translation>
    </message>
    <message>
        <source>As the degree rises, bias falls and variance grows</source>
        <extracomment>The bias–variance trade-off: headline of its slide</extracomment>
        <translation>Al subir el grado, el sesgo baja y la varianza crece</translation>
    </message>
    <message>
        <source>A hidden input looks like noise</source>
        <extracomment>A hidden input looks like noise: title</extracomment>
        <translation>Una entrada oculta parece ruido</translation>
    </message>
    <message>
        <source>Here y follows exactly from two inputs, but one is hidden. Tick “Reveal the hidden input”, and the noise disappears.</source>
        <extracomment>A hidden input looks like noise: caption</extracomment>
        <translation>Aquí y se obtiene exactamente de dos entradas, pero una está oculta. Marca «Revelar la entrada oculta» y el ruido desaparecerá.</translation>
    </message>
    <message>
        <source>An input that the model cannot see looks like noise</source>
        <extracomment>A hidden input looks like noise: headline of its slide</extracomment>
        <translation>Una entrada que el modelo no ve parece ruido</translation>
    </message>
    <message>
        <source>Double descent</source>
        <extracomment>Double descent: title</extracomment>
        <translation>Doble descenso</translation>
    </message>
    <message>
        <source>The error peaks near 20 parameters, one for each point. Then it falls again, because the fit takes the smallest weights that match the data. Plain powers of x do not show this.</source>
        <extracomment>Double descent: caption</extracomment>
        <translation>El error alcanza un pico cerca de los 20 parámetros, uno por punto. Luego vuelve a bajar, porque el ajuste toma los pesos más pequeños que reproducen los datos. Con simples potencias de x esto no ocurre.</translation>
    </message>
    <message>
        <source>The error peaks at one weight for each point, then falls</source>
        <extracomment>Double descent: headline of its slide</extracomment>
        <translation>El error es máximo con un peso por punto, y luego baja</translation>
    </message>
    <message>
        <source>More data will not help</source>
        <extracomment>More data will not help: title</extracomment>
        <translation>Más datos no ayudarán</translation>
    </message>
    <message>
        <source>The two errors meet early, and stay far above the noise floor. More data will not help a straight line.</source>
        <extracomment>More data will not help: caption</extracomment>
        <translation>Los dos errores se juntan pronto y se quedan muy por encima del error irreducible. Más datos no ayudarán a una recta.</translation>
    </message>
    <message>
        <source>More data will not help a model that is too simple</source>
        <extracomment>More data will not help: headline of its slide</extracomment>
        <translation>Más datos no ayudan a un modelo demasiado simple</translation>
    </message>
    <message>
        <source>More data will help</source>
        <extracomment>More data will help: title</extracomment>
        <translation>Más datos ayudarán</translation>
    </message>
    <message>
        <source>As the training set grows, the training error rises and the test error falls. At 40 points there is still a gap. Raise N, and it closes.</source>
        <extracomment>More data will help: caption</extracomment>
        <translation>Al crecer el conjunto de entrenamiento, el error de entrenamiento sube y el de prueba baja. Con 40 puntos aún hay una brecha. Sube N y se cerrará.</translation>
    </message>
    <message>
        <source>More data closes the gap of a flexible model</source>
        <extracomment>More data will help: headline of its slide</extracomment>
        <translation>Más datos cierran la brecha de un modelo flexible</translation>
    </message>
    <message>
        <source>Ridge</source>
        <extracomment>Ridge: title</extracomment>
        <translation>Ridge</translation>
    </message>
    <message>
        <source>The degree stays at 14. Raise λ: the weights shrink, and the fit becomes smoother until it is flat.</source>
        <extracomment>Ridge: caption</extracomment>
        <translation>El grado se queda en 14. Sube λ: los pesos se reducen, y el ajuste se suaviza hasta quedar plano.</translation>
    </message>
    <message>
        <source>A larger λ shrinks the weights and smooths the fit</source>
        <extracomment>Ridge: headline of its slide</extracomment>
        <translation>Un λ mayor reduce los pesos y suaviza el ajuste</translation>
    </message>
    <message>
        <source>Lasso and ridge</source>
        <extracomment>Lasso and ridge: title</extracomment>
        <translation>Lasso y ridge</translation>
    </message>
    <message>
        <source>As λ grows, the lasso sets weights to exactly 0. An ellipse of equal error touches the lasso’s diamond at a corner, where a weight is 0. The ridge’s circle has no corners.</source>
        <extracomment>Lasso and ridge: caption</extracomment>
        <translation>Al crecer λ, el lasso deja pesos exactamente en 0. Una elipse de igual error toca el rombo del lasso en un vértice, donde un peso es 0. El círculo de ridge no tiene vértices.</translation>
    </message>
    <message>
        <source>The lasso sets weights to exactly 0, and ridge does not</source>
        <extracomment>Lasso and ridge: headline of its slide</extracomment>
        <translation>El lasso deja pesos exactamente en 0, y ridge no</translation>
    </message>
    <message>
        <source>A penalty for each degree</source>
        <extracomment>A penalty for each degree: title</extracomment>
        <translation>Una penalización por cada grado</translation>
    </message>
    <message>
        <source>Each degree adds λ to the penalty. As the degree rises, the RSS falls and the penalty grows. The fit takes the degree with the lowest total.</source>
        <extracomment>A penalty for each degree: caption</extracomment>
        <translation>Cada grado suma λ a la penalización. Al subir el grado, la SCR baja y la penalización crece. El ajuste toma el grado con el menor total.</translation>
    </message>
    <message>
        <source>The fit takes the degree with the lowest error plus penalty</source>
        <extracomment>A penalty for each degree: headline of its slide</extracomment>
        <translation>El ajuste toma el grado con menor error más penalización</translation>
    </message>
    <message>
        <source>Hold-out</source>
        <extracomment>Hold-out: title</extracomment>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Some training points are held out for validation. Choose the degree with the lowest error on them, without looking at the test set.</source>
        <extracomment>Hold-out: caption</extracomment>
        <translation>Algunos puntos de entrenamiento se reservan para validar. Elige el grado con menor error en ellos, sin mirar el conjunto de prueba.</translation>
    </message>
    <message>
        <source>Choose the degree on points that were held out</source>
        <extracomment>Hold-out: headline of its slide</extracomment>
        <translation>Elige el grado con puntos reservados</translation>
    </message>
    <message>
        <source>k-fold cross-validation</source>
        <extracomment>k-fold cross-validation: title</extracomment>
        <translation>Validación cruzada de k pliegues</translation>
    </message>
    <message>
        <source>Each fifth of the training points is held out once. Choose the degree by the mean validation error. Then look at the test set, once.</source>
        <extracomment>k-fold cross-validation: caption</extracomment>
        <translation>Cada quinta parte de los puntos de entrenamiento se reserva una vez. Elige el grado por el error de validación medio. Luego mira el conjunto de prueba, una sola vez.</translation>
    </message>
    <message>
        <source>Each fifth of the points is held out once</source>
        <extracomment>k-fold cross-validation: headline of its slide</extracomment>
        <translation>Cada quinta parte de los puntos se reserva una vez</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <extracomment>Leave one out: title</extracomment>
        <translation>Dejar uno fuera</translation>
    </message>
    <message>
        <source>Each training point is held out once, by itself. Press ▶ beside “Show fold”.</source>
        <extracomment>Leave one out: caption</extracomment>
        <translation>Cada punto de entrenamiento se reserva una vez, él solo. Pulsa ▶ junto a «Mostrar pliegue».</translation>
    </message>
    <message>
        <source>Each point is held out once, by itself</source>
        <extracomment>Leave one out: headline of its slide</extracomment>
        <translation>Cada punto se reserva una vez, él solo</translation>
    </message>
    <message>
        <source>Peeking at the test set</source>
        <extracomment>Peeking at the test set: title</extracomment>
        <translation>Espiar el conjunto de prueba</translation>
    </message>
    <message>
        <source>If you choose the degree on the test set, its test error is too optimistic. New data shows by how much.</source>
        <extracomment>Peeking at the test set: caption</extracomment>
        <translation>Si eliges el grado con el conjunto de prueba, su error de prueba es demasiado optimista. Los datos nuevos muestran cuánto.</translation>
    </message>
    <message>
        <source>A test set that chooses the model flatters it</source>
        <extracomment>Peeking at the test set: headline of its slide</extracomment>
        <translation>Si la prueba elige el modelo, lo hace parecer mejor</translation>
    </message>
    <message>
        <source>Testing a forecast</source>
        <extracomment>Testing a forecast: title</extracomment>
        <translation>Poner a prueba un pronóstico</translation>
    </message>
    <message>
        <source>Eight years of simulated sales. A random test month lies between training months, and is easy to predict. Under Test rows, compare Random with Last.</source>
        <extracomment>Testing a forecast: caption</extracomment>
        <translation>Ocho años de ventas simuladas. Un mes de prueba tomado al azar queda entre meses de entrenamiento, y es fácil de predecir. En «Filas de prueba», compara «Al azar» con «Últimas».</translation>
    </message>
    <message>
        <source>The same patient twice</source>
        <extracomment>The same patient twice: title</extracomment>
        <translation>El mismo paciente dos veces</translation>
    </message>
    <message>
        <source>Sixteen simulated patients were measured six times each. In a random split, the test rows are of patients whom the fit has already seen. Compare that with Keep each group together.</source>
        <extracomment>The same patient twice: caption</extracomment>
        <translation>Se midió seis veces a cada uno de dieciséis pacientes simulados. En una división al azar, las filas de prueba son de pacientes que el ajuste ya ha visto. Compáralo con «Mantener junto cada grupo».</translation>
    </message>
    <message>
        <source>The best restaurants in town</source>
        <extracomment>The best restaurants in town: title</extracomment>
        <translation>Los mejores restaurantes</translation>
    </message>
    <message>
        <source>Ranking by mean stars puts restaurants with one or two ratings on top. Their later ratings are closer to the average.</source>
        <extracomment>The best restaurants in town: caption</extracomment>
        <translation>Al ordenar por la media de estrellas, quedan arriba los restaurantes con una o dos valoraciones. Sus valoraciones posteriores se acercan más al promedio.</translation>
    </message>
    <message>
        <source>The top ten have few ratings, and later fall back</source>
        <extracomment>The best restaurants in town: headline of its slide</extracomment>
        <translation>Los diez mejores tienen pocas valoraciones, y luego bajan</translation>
    </message>
    <message>
        <source>Pseudocounts</source>
        <extracomment>Pseudocounts: title</extracomment>
        <translation>Pseudoconteos</translation>
    </message>
    <message>
        <source>A pseudocount adds pretend ratings, which pull a restaurant with few ratings toward the prior. The validation error shows how many to add.</source>
        <extracomment>Pseudocounts: caption</extracomment>
        <translation>Un pseudoconteo añade valoraciones ficticias, que acercan al valor a priori un restaurante con pocas valoraciones. El error de validación indica cuántas añadir.</translation>
    </message>
    <message>
        <source>Pretend ratings pull rarely rated places to the average</source>
        <extracomment>Pseudocounts: headline of its slide</extracomment>
        <translation>Con pocas valoraciones, las ficticias acercan al promedio</translation>
    </message>
    <message>
        <source>A word never seen</source>
        <extracomment>A word never seen: title</extracomment>
        <translation>Una palabra nunca vista</translation>
    </message>
    <message>
        <source>A word that was never seen gets probability 0, so a new text with that word has a log-likelihood of −∞. Try adding a pseudocount.</source>
        <extracomment>A word never seen: caption</extracomment>
        <translation>Una palabra que nunca se vio recibe probabilidad 0, así que un texto nuevo con esa palabra tiene una log-verosimilitud de −∞. Prueba a añadir un pseudoconteo.</translation>
    </message>
    <message>
        <source>Without a pseudocount, an unseen word is impossible</source>
        <extracomment>A word never seen: headline of its slide</extracomment>
        <translation>Sin pseudoconteo, una palabra no vista es imposible</translation>
    </message>
    <message>
        <source>Plane or bowl</source>
        <extracomment>Plane or bowl: title</extracomment>
        <translation>Plano o cuenco</translation>
    </message>
    <message>
        <source>A plane cannot bend. A weighted sum of the features 1, x₁, x₂, x₁², x₁x₂ and x₂² can make a bowl.</source>
        <extracomment>Plane or bowl: caption</extracomment>
        <translation>Un plano no puede curvarse. Una suma ponderada de las características 1, x₁, x₂, x₁², x₁x₂ y x₂² puede formar un cuenco.</translation>
    </message>
    <message>
        <source>A plane cannot bend, but squared features make a bowl</source>
        <extracomment>Plane or bowl: headline of its slide</extracomment>
        <translation>Un plano no se curva, pero los cuadrados forman un cuenco</translation>
    </message>
    <message>
        <source>A hundred inputs</source>
        <extracomment>A hundred inputs: title</extracomment>
        <translation>Cien entradas</translation>
    </message>
    <message>
        <source>Only x₁ matters. The useless inputs get weights too, which lowers the training error and raises the test error.</source>
        <extracomment>A hundred inputs: caption</extracomment>
        <translation>Solo importa x₁. Las entradas inútiles también reciben pesos, lo que baja el error de entrenamiento y sube el de prueba.</translation>
    </message>
    <message>
        <source>Useless inputs lower training error and raise test error</source>
        <extracomment>A hundred inputs: headline of its slide</extracomment>
        <translation>Entradas inútiles: menos error al entrenar, más al probar</translation>
    </message>
    <message>
        <source>The vanishing ball</source>
        <extracomment>The vanishing ball: title</extracomment>
        <translation>La bola que se desvanece</translation>
    </message>
    <message>
        <source>A circle fills 79% of its square, but in 100 dimensions a ball fills almost none of its cube. Almost all of the volume is far from the centre.</source>
        <extracomment>The vanishing ball: caption</extracomment>
        <translation>Un círculo ocupa el 79% de su cuadrado, pero en 100 dimensiones una bola no ocupa casi nada de su cubo. Casi todo el volumen está lejos del centro.</translation>
    </message>
    <message>
        <source>In many dimensions, a ball fills almost none of its cube</source>
        <extracomment>The vanishing ball: headline of its slide</extracomment>
        <translation>En alta dimensión, una bola no ocupa casi nada de su cubo</translation>
    </message>
    <message>
        <source>No right width</source>
        <extracomment>No right width: title</extracomment>
        <translation>Ningún ancho sirve</translation>
    </message>
    <message>
        <source>As the dimension D grows, all distances become alike, and fewer values of γ give a good fit. Lower D to compare.</source>
        <extracomment>No right width: caption</extracomment>
        <translation>Al crecer la dimensión D, todas las distancias se parecen, y menos valores de γ dan un buen ajuste. Baja D para comparar.</translation>
    </message>
    <message>
        <source>In many dimensions, all distances become alike</source>
        <extracomment>No right width: headline of its slide</extracomment>
        <translation>En alta dimensión, todas las distancias se parecen</translation>
    </message>
    <message>
        <source>Too many terms</source>
        <extracomment>Too many terms: title</extracomment>
        <translation>Demasiados términos</translation>
    </message>
    <message>
        <source>A polynomial of degree d in D inputs has C(D + d, d) weights. This number grows like Dᵈ.</source>
        <extracomment>Too many terms: caption</extracomment>
        <translation>Un polinomio de grado d con D entradas tiene C(D + d, d) pesos. Este número crece como Dᵈ.</translation>
    </message>
    <message>
        <source>A polynomial in many inputs has too many weights</source>
        <extracomment>Too many terms: headline of its slide</extracomment>
        <translation>Un polinomio con muchas entradas tiene demasiados pesos</translation>
    </message>
    <message>
        <source>A coin that predicts a coin</source>
        <extracomment>A coin that predicts a coin: title</extracomment>
        <translation>Una moneda que predice otra</translation>
    </message>
    <message>
        <source>By luck, one fair coin can seem to predict another. The luckiest of 1,000 coins looks good, but is right on only about 50% of new flips.</source>
        <extracomment>A coin that predicts a coin: caption</extracomment>
        <translation>Por pura casualidad, puede parecer que una moneda equilibrada predice otra. La más afortunada de 1000 monedas parece buena, pero solo acierta en torno al 50% de los lanzamientos nuevos.</translation>
    </message>
    <message>
        <source>The luckiest of many coins fails on new flips</source>
        <extracomment>A coin that predicts a coin: headline of its slide</extracomment>
        <translation>La moneda más afortunada falla en lanzamientos nuevos</translation>
    </message>
    <message>
        <source>Four kinds of descent</source>
        <extracomment>Four kinds of descent: title</extracomment>
        <translation>Cuatro tipos de descenso</translation>
    </message>
    <message>
        <source>All four methods move toward the same minimum. Steps that use only a few rows jitter, but come close with much less work.</source>
        <extracomment>Four kinds of descent: caption</extracomment>
        <translation>Los cuatro métodos avanzan hacia el mismo mínimo. Los pasos que usan pocas filas fluctúan, pero se acercan con mucho menos trabajo.</translation>
    </message>
    <message>
        <source>Steps on a few rows come close with less work</source>
        <extracomment>Four kinds of descent: headline of its slide</extracomment>
        <translation>Los pasos con pocas filas se acercan con menos trabajo</translation>
    </message>
    <message>
        <source>Steps too large</source>
        <extracomment>Steps too large: title</extracomment>
        <translation>Pasos demasiado grandes</translation>
    </message>
    <message>
        <source>This step size η is a little too large, so each step jumps over the minimum and lands further away. Lower η, and descent converges.</source>
        <extracomment>Steps too large: caption</extracomment>
        <translation>Este tamaño de paso η es un poco más grande de lo debido, así que cada paso salta por encima del mínimo y cae más lejos. Baja η y el descenso convergerá.</translation>
    </message>
    <message>
        <source>Steps that are too large jump over the minimum</source>
        <extracomment>Steps too large: headline of its slide</extracomment>
        <translation>Los pasos demasiado grandes se saltan el mínimo</translation>
    </message>
    <message>
        <source>Two sources of error</source>
        <extracomment>Two sources of error: title</extracomment>
        <translation>Dos fuentes de error</translation>
    </message>
    <message>
        <source>Part of the error comes from stopping early, and more steps remove it. The rest remains, because a line cannot follow a parabola or the noise.</source>
        <extracomment>Two sources of error: caption</extracomment>
        <translation>Parte del error se debe a parar pronto, y más pasos la eliminan. El resto permanece, porque una recta no puede seguir una parábola ni el ruido.</translation>
    </message>
    <message>
        <source>More steps remove only a part of the error</source>
        <extracomment>Two sources of error: headline of its slide</extracomment>
        <translation>Más pasos solo eliminan una parte del error</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <extracomment>Early stopping: title</extracomment>
        <translation>Parada temprana</translation>
    </message>
    <message>
        <source>The training loss keeps falling. The test loss falls, and then rises as descent starts to fit the noise. Drag the marker back.</source>
        <extracomment>Early stopping: caption</extracomment>
        <translation>La pérdida de entrenamiento no deja de bajar. La de prueba baja, y luego sube cuando el descenso empieza a ajustar el ruido. Arrastra el marcador hacia atrás.</translation>
    </message>
    <message>
        <source>The test loss falls, and then rises as descent fits noise</source>
        <extracomment>Early stopping: headline of its slide</extracomment>
        <translation>La pérdida de prueba baja, y sube al ajustar el ruido</translation>
    </message>
    <message>
        <source>Least squares or logistic</source>
        <extracomment>Least squares or logistic: title</extracomment>
        <translation>Mínimos cuadrados o logística</translation>
    </message>
    <message>
        <source>The far group is on the correct side, yet it pulls the least-squares boundary away. It hardly affects logistic regression.</source>
        <extracomment>Least squares or logistic: caption</extracomment>
        <translation>El grupo lejano está en el lado correcto y, aun así, desvía la frontera de mínimos cuadrados. A la regresión logística apenas le afecta.</translation>
    </message>
    <message>
        <source>A far group pulls least squares, but not logistic regression</source>
        <extracomment>Least squares or logistic: headline of its slide</extracomment>
        <translation>Un grupo lejano desvía mínimos cuadrados, no la logística</translation>
    </message>
    <message>
        <source>Bending the boundary</source>
        <extracomment>Bending the boundary: title</extracomment>
        <translation>Curvar la frontera</translation>
    </message>
    <message>
        <source>A straight line cannot separate these two classes well, but degree 3 can. Raise the degree further, and the boundary starts to follow single points.</source>
        <extracomment>Bending the boundary: caption</extracomment>
        <translation>Una recta no puede separar bien estas dos clases, pero el grado 3 sí. Sube más el grado y la frontera empezará a seguir puntos sueltos.</translation>
    </message>
    <message>
        <source>More features bend the boundary</source>
        <extracomment>Bending the boundary: headline of its slide</extracomment>
        <translation>Más características curvan la frontera</translation>
    </message>
    <message>
        <source>Three classes</source>
        <extracomment>Three classes: title</extracomment>
        <translation>Tres clases</translation>
    </message>
    <message>
        <source>Softmax gives each class its own weights. The colour is pale where the model is unsure of the class.</source>
        <extracomment>Three classes: caption</extracomment>
        <translation>Softmax da a cada clase sus propios pesos. El color es pálido donde el modelo no está seguro de la clase.</translation>
    </message>
    <message>
        <source>Softmax gives each class its own weights</source>
        <extracomment>Three classes: headline of its slide</extracomment>
        <translation>Softmax da a cada clase sus propios pesos</translation>
    </message>
    <message>
        <source>Overconfidence</source>
        <extracomment>Overconfidence: title</extracomment>
        <translation>Exceso de confianza</translation>
    </message>
    <message>
        <source>A line can separate these points, so at λ = 0 the weights keep growing and the test log loss is very high. Drag the marker to the right to raise λ.</source>
        <extracomment>Overconfidence: caption</extracomment>
        <translation>Una recta puede separar estos puntos, así que con λ = 0 los pesos no dejan de crecer y la pérdida logarítmica de prueba es muy alta. Arrastra el marcador a la derecha para subir λ.</translation>
    </message>
    <message>
        <source>Without a penalty, a classifier grows too sure of itself</source>
        <extracomment>Overconfidence: headline of its slide</extracomment>
        <translation>Sin penalización, un clasificador se confía demasiado</translation>
    </message>
    <message>
        <source>Sunny tanks</source>
        <extracomment>Sunny tanks: title</extracomment>
        <translation>Tanques al sol</translation>
    </message>
    <message>
        <source>Every training photo of a tank was taken in the sun. The model relies on brightness, which fails on the test photos, drawn as pale points.</source>
        <extracomment>Sunny tanks: caption</extracomment>
        <translation>Todas las fotos de entrenamiento con un tanque se tomaron al sol. El modelo se basa en el brillo, y eso falla en las fotos de prueba, dibujadas como puntos pálidos.</translation>
    </message>
    <message>
        <source>Trained on sunny tanks, the model learns brightness</source>
        <extracomment>Sunny tanks: headline of its slide</extracomment>
        <translation>Entrenado con tanques al sol, el modelo aprende el brillo</translation>
    </message>
    <message>
        <source>The normal equations</source>
        <extracomment>The normal equations: title</extracomment>
        <translation>Las ecuaciones normales</translation>
    </message>
    <message>
        <source>Five points and a parabola. Drag a point and watch the numbers follow, or hover over a number to find its point.</source>
        <extracomment>The normal equations: caption</extracomment>
        <translation>Cinco puntos y una parábola. Arrastra un punto y observa cómo cambian los números, o señala un número para encontrar su punto.</translation>
    </message>
    <message>
        <source>The normal equations give the weights</source>
        <extracomment>The normal equations: headline of its slide</extracomment>
        <translation>Las ecuaciones normales dan los pesos</translation>
    </message>
    <message>
        <source>What residuals show</source>
        <extracomment>What residuals show: title</extracomment>
        <translation>Qué muestran los residuos</translation>
    </message>
    <message>
        <source>Under a line the residuals form an arch. Under a parabola only noise is left.</source>
        <extracomment>What residuals show: caption</extracomment>
        <translation>Con una recta, los residuos forman un arco. Con una parábola, solo queda ruido.</translation>
    </message>
    <message>
        <source>An arch in the residuals shows what the model misses</source>
        <extracomment>What residuals show: headline of its slide</extracomment>
        <translation>Un arco en los residuos muestra lo que el modelo no capta</translation>
    </message>
    <message>
        <source>Leverage</source>
        <extracomment>Leverage: title</extracomment>
        <translation>Apalancamiento</translation>
    </message>
    <message>
        <source>The same outlier barely moves the line from the middle of the data, and swings it from the edge.</source>
        <extracomment>Leverage: caption</extracomment>
        <translation>El mismo punto atípico apenas mueve la recta desde el centro de los datos, y la hace girar desde el borde.</translation>
    </message>
    <message>
        <source>An outlier at the edge swings the line the most</source>
        <extracomment>Leverage: headline of its slide</extracomment>
        <translation>Un punto atípico en el borde es el que más gira la recta</translation>
    </message>
    <message>
        <source>One point at a time</source>
        <extracomment>One point at a time: title</extracomment>
        <translation>Punto a punto</translation>
    </message>
    <message>
        <source>Each point multiplies the prior of the two weights by its likelihood, which gives the posterior. Press play beside “Points seen”.</source>
        <extracomment>One point at a time: caption</extracomment>
        <translation>Cada punto multiplica la distribución a priori de los dos pesos por su verosimilitud, lo que da la distribución a posteriori. Pulsa ▶ junto a «Puntos vistos».</translation>
    </message>
    <message>
        <source>Each point narrows the posterior of the weights</source>
        <extracomment>One point at a time: headline of its slide</extracomment>
        <translation>Cada punto estrecha la distribución a posteriori</translation>
    </message>
    <message>
        <source>Sure where there is data</source>
        <extracomment>Sure where there is data: title</extracomment>
        <translation>Seguro donde hay datos</translation>
    </message>
    <message>
        <source>The band is narrow near the points that the model has seen, and wide elsewhere.</source>
        <extracomment>Sure where there is data: caption</extracomment>
        <translation>La banda es estrecha cerca de los puntos que el modelo ha visto, y ancha en el resto.</translation>
    </message>
    <message>
        <source>The model is sure only where it has seen data</source>
        <extracomment>Sure where there is data: headline of its slide</extracomment>
        <translation>El modelo solo está seguro donde ha visto datos</translation>
    </message>
    <message>
        <source>The evidence</source>
        <extracomment>The evidence: title</extracomment>
        <translation>La evidencia</translation>
    </message>
    <message>
        <source>The evidence is highest for a model that is flexible enough, and no more. It needs no held-out data.</source>
        <extracomment>The evidence: caption</extracomment>
        <translation>La evidencia es máxima con un modelo lo bastante flexible, y no más. No necesita datos reservados.</translation>
    </message>
    <message>
        <source>The evidence peaks for a model that is just flexible enough</source>
        <extracomment>The evidence: headline of its slide</extracomment>
        <translation>La evidencia es máxima con la flexibilidad justa</translation>
    </message>
    <message>
        <source>Ridge is a prior</source>
        <extracomment>Ridge is a prior: title</extracomment>
        <translation>Ridge visto desde Bayes</translation>
    </message>
    <message>
        <source>The posterior mean is ridge with λ = α/β. Only the intercept is treated differently: the prior pulls it toward 0 too.</source>
        <extracomment>Ridge is a prior: caption</extracomment>
        <translation>La media a posteriori es ridge con λ = α/β. Solo el intercepto recibe otro trato: la distribución a priori también lo acerca a 0.</translation>
    </message>
    <message>
        <source>The posterior mean is ridge with λ = α/β</source>
        <extracomment>Ridge is a prior: headline of its slide</extracomment>
        <translation>La media a posteriori es ridge con λ = α/β</translation>
    </message>
    <message>
        <source>Simulated sales: can this fit predict the future?</source>
        <extracomment>Testing a forecast: headline of its slide</extracomment>
        <translation>Ventas simuladas: ¿puede este ajuste predecir el futuro?</translation>
    </message>
    <message>
        <source>Simulated patients: can this fit predict a new one?</source>
        <extracomment>The same patient twice: headline of its slide</extracomment>
        <translation>Pacientes simulados: ¿puede este ajuste predecir uno nuevo?</translation>
    </message>
    <message>
        <source>AIC, BIC and validation</source>
        <extracomment>AIC, BIC and validation: title</extracomment>
        <translation>AIC, BIC y validación</translation>
    </message>
    <message>
        <source>With many points, AIC and BIC often pick the degree that validation picks. With 15 points, they tend to overfit.</source>
        <extracomment>AIC, BIC and validation: caption</extracomment>
        <translation>Con muchos puntos, el AIC y el BIC suelen elegir el mismo grado que la validación. Con 15 puntos, tienden a sobreajustar.</translation>
    </message>
    <message>
        <source>With many points, AIC and BIC often agree with validation</source>
        <extracomment>AIC, BIC and validation: headline of its slide</extracomment>
        <translation>Con muchos puntos, AIC y BIC suelen coincidir con la validación</translation>
    </message>
    <message>
        <source>Stopping distances</source>
        <translation>Distancias de frenado</translation>
    </message>
    <message>
        <source>How far cars of the 1920s took to stop. From M. Ezekiel (1930).</source>
        <translation>La distancia que necesitaban para detenerse los automóviles de los años veinte. De M. Ezekiel (1930).</translation>
    </message>
    <message>
        <source>Crash helmet test</source>
        <translation>Ensayo de cascos</translation>
    </message>
    <message>
        <source>A head’s acceleration in a simulated motorcycle crash. From B. W. Silverman (1985).</source>
        <translation>La aceleración de la cabeza en un choque simulado de motocicleta. De B. W. Silverman (1985).</translation>
    </message>
    <message>
        <source>Cherry trees</source>
        <translation>Cerezos</translation>
    </message>
    <message>
        <source>The timber in 31 black cherry trees. From T. A. Ryan, B. L. Joiner and B. F. Ryan (1976).</source>
        <translation>La madera de 31 cerezos negros. De T. A. Ryan, B. L. Joiner y B. F. Ryan (1976).</translation>
    </message>
    <message>
        <source>Irises</source>
        <translation>Lirios</translation>
    </message>
    <message>
        <source>Three species, collected and identified by Edgar Anderson (1935). From R. A. Fisher (1936).</source>
        <translation>Tres especies, recogidas e identificadas por Edgar Anderson (1935). De R. A. Fisher (1936).</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>Gatos</translation>
    </message>
    <message>
        <source>Body and heart weights of female and male cats. From R. A. Fisher (1947).</source>
        <translation>El peso del cuerpo y del corazón de gatas y gatos. De R. A. Fisher (1947).</translation>
    </message>
</context>
<context>
    <name>Fitlab</name>
    <message>
        <source>no tank</source>
        <extracomment>An army’s tank, in a photograph.</extracomment>
        <translation>sin tanque</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>tanque</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>silueta</translation>
    </message>
    <message>
        <source>brightness</source>
        <translation>brillo</translation>
    </message>
    <message>
        <source>class</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>The target “%1” has more than %2 different values, too many to be classes. Choose a column of labels, or use the Fit lab.</source>
        <translation>La variable objetivo «%1» tiene más de %2 valores distintos, demasiados para ser clases. Elige una columna de etiquetas o usa el laboratorio Ajuste.</translation>
    </message>
    <message>
        <source>The table has no rows yet.</source>
        <translation>La tabla aún no tiene filas.</translation>
    </message>
    <message>
        <source>The target “%1” holds labels such as “%2”, not numbers. Classify it, or choose another column.</source>
        <translation>La variable objetivo «%1» contiene etiquetas como «%2», no números. Clasifícala o elige otra columna.</translation>
    </message>
    <message>
        <source>The number of training rows is %1.</source>
        <translation>El número de filas de entrenamiento es %1.</translation>
    </message>
    <message>
        <source>The number of groups of “%1” in the training rows is %2.</source>
        <translation>El número de grupos de «%1» en las filas de entrenamiento es %2.</translation>
    </message>
    <message>
        <source>The number of different times in the training rows is %1.</source>
        <translation>El número de instantes distintos en las filas de entrenamiento es %1.</translation>
    </message>
    <message>
        <source>Groups of “%1” that overlap in time count as one time, so the number of times in the training rows is %2.</source>
        <translation>Los grupos de «%1» que se solapan en el tiempo cuentan como un solo instante, así que el número de instantes en las filas de entrenamiento es %2.</translation>
    </message>
    <message>
        <source>The last rows are those with the highest first input, but “%1” holds labels, which have no order.</source>
        <translation>Las últimas filas son las que tienen el valor más alto de la primera entrada, pero «%1» contiene etiquetas, que no tienen orden.</translation>
    </message>
    <message>
        <source>All the rows have the same value of “%1”, so no group can be held out.</source>
        <translation>Todas las filas tienen el mismo valor de «%1», así que no se puede reservar ningún grupo.</translation>
    </message>
    <message>
        <source>The groups of “%1” overlap along “%2”, so the last rows cannot be held out without parting a group. Split either by group or by time (data.keep_groups, data.split).</source>
        <translation>Los grupos de «%1» se solapan a lo largo de «%2», así que no se pueden reservar las últimas filas sin partir un grupo. Divide por grupos o por tiempo, pero no por ambos (data.keep_groups, data.split).</translation>
    </message>
    <message>
        <source>All the rows have the same value of “%1”, so none of them is the last.</source>
        <translation>Todas las filas tienen el mismo valor de «%1», así que ninguna es la última.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prueba</translation>
    </message>
    <message>
        <source>truth</source>
        <translation>verdad</translation>
    </message>
    <message>
        <source>In the grey part the vertical axis is squeezed.</source>
        <translation>En la zona gris, el eje vertical está comprimido.</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>pesos</translation>
    </message>
    <message>
        <source>other weights</source>
        <translation>otros pesos</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>In the grey part, beyond the two slashes, the axis is squeezed so that far values stay in view. A small step there is a very large change.</source>
        <translation>En la zona gris, más allá de las dos rayas oblicuas, el eje está comprimido para que los valores lejanos sigan a la vista. Allí, un paso pequeño es un cambio muy grande.</translation>
    </message>
    <message>
        <source>training %1</source>
        <extracomment>%1 is the value of the training error.</extracomment>
        <translation>entrenamiento %1</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>prueba %1</translation>
    </message>
    <message>
        <source>Above each panel: %1.</source>
        <extracomment>%1 lists the names of errors.</extracomment>
        <translation>Encima de cada panel: %1.</translation>
    </message>
    <message>
        <source>A logarithmic %1 axis cannot pass through 0, and this plot has values down to %2. Give the axis a range above 0.</source>
        <translation>Un eje %1 logarítmico no puede pasar por 0, y este gráfico tiene valores que bajan hasta %2. Dale al eje un rango por encima de 0.</translation>
    </message>
    <message>
        <source>The %1 axis of this plot must be linear: it has names, dates or a map.</source>
        <translation>El eje %1 de este gráfico debe ser lineal: tiene nombres, fechas o un mapa.</translation>
    </message>
    <message>
        <source>A logarithmic %1 axis cannot pass through 0, so its range cannot begin at %2. Begin above 0, or make the scale linear.</source>
        <translation>Un eje %1 logarítmico no puede pasar por 0, así que su rango no puede empezar en %2. Empieza por encima de 0 o usa la escala lineal.</translation>
    </message>
    <message>
        <source>The %1 axis cannot run from %2 to %3. Its end must lie clearly above its start.</source>
        <translation>El eje %1 no puede ir de %2 a %3. Su final debe estar claramente por encima de su inicio.</translation>
    </message>
    <message>
        <source>The plot “%1” has no axes, so it takes no labels, ranges or scales.</source>
        <translation>El gráfico «%1» no tiene ejes, así que no admite rótulos, rangos ni escalas.</translation>
    </message>
    <message>
        <source>The axes that you set do not suit this plot any more.</source>
        <translation>Los ejes que definiste ya no sirven para este gráfico.</translation>
    </message>
    <message>
        <source>Restore titles and axes</source>
        <translation>Restablecer títulos y ejes</translation>
    </message>
    <message>
        <source>There is no demonstration “%1”. “fitlab list demos” shows them all.</source>
        <translation>No existe la demostración «%1». «fitlab list demos» las muestra todas.</translation>
    </message>
    <message>
        <source>There is no example “%1”. “fitlab list examples” shows them all.</source>
        <translation>No existe el ejemplo «%1». «fitlab list examples» los muestra todos.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than the limit of 1 GiB.</source>
        <translation>No se puede leer %1: supera el límite de 1 GiB.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: it would be larger than the limit of 1 GiB.</source>
        <translation>No se puede escribir %1: superaría el límite de 1 GiB.</translation>
    </message>
    <message>
        <source>it has format %1, from a newer Fitlab. This one reads up to format %2.</source>
        <translation>tiene el formato %1, de un Fitlab más reciente. Esta versión lee hasta el formato %2.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>the lab %1 has no plot “%2”. “fitlab list plots” shows them all.</source>
        <translation>el laboratorio %1 no tiene el gráfico «%2». «fitlab list plots» los muestra todos.</translation>
    </message>
    <message>
        <source>curve must be one of model, truth, training, test.</source>
        <translation>curve debe ser uno de estos valores: model, truth, training, test.</translation>
    </message>
    <message>
        <source>a question can have only one of choices, sketch, number and free_text.</source>
        <translation>una pregunta solo puede tener uno de estos campos: choices, sketch, number y free_text.</translation>
    </message>
    <message>
        <source>a step</source>
        <translation>un paso</translation>
    </message>
    <message>
        <source>a step can have only one of question, goal and challenge.</source>
        <translation>un paso solo puede tener uno de estos campos: question, goal y challenge.</translation>
    </message>
    <message>
        <source>step %1 has the id “%2” too. Each step needs its own.</source>
        <translation>el paso %1 también tiene el id «%2». Cada paso necesita uno propio.</translation>
    </message>
    <message>
        <source>a lesson</source>
        <translation>una lección</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>Cannot save to %1: the name of a lesson must end in .fitlesson.</source>
        <translation>No se puede guardar en %1: el nombre de una lección debe terminar en .fitlesson.</translation>
    </message>
    <message>
        <source>Cannot save to %1: its tables pass the limit of 1 GiB.</source>
        <translation>No se puede guardar en %1: sus tablas superan el límite de 1 GiB.</translation>
    </message>
    <message>
        <source>Cannot save to %1</source>
        <translation>No se puede guardar en %1</translation>
    </message>
    <message>
        <source>This link opens a scene, and not a lesson.</source>
        <translation>Este enlace abre una escena, no una lección.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. “fitlab list lessons” shows them all.</source>
        <translation>No existe la lección «%1». «fitlab list lessons» las muestra todas.</translation>
    </message>
    <message>
        <source>This link is cut off. Copy all of it, or ask for it again.</source>
        <translation>Este enlace está cortado. Cópialo entero o pídelo de nuevo.</translation>
    </message>
    <message>
        <source>This link is damaged or incomplete. Copy all of it, or ask for it again.</source>
        <translation>Este enlace está dañado o incompleto. Cópialo entero o pídelo de nuevo.</translation>
    </message>
    <message>
        <source>This link was made by a newer Fitlab, or it is damaged.</source>
        <translation>Este enlace se creó con un Fitlab más reciente, o está dañado.</translation>
    </message>
    <message>
        <source>This link is too large to open: it unpacks to more than %1 MB. Ask for a file instead.</source>
        <translation>Este enlace es demasiado grande para abrirlo: descomprimido ocupa más de %1 MB. Pide un archivo en su lugar.</translation>
    </message>
    <message>
        <source>The link cannot be opened</source>
        <translation>No se puede abrir el enlace</translation>
    </message>
    <message>
        <source>There is no demonstration “%1”. The link may be cut off, or from a newer Fitlab.</source>
        <translation>No existe la demostración «%1». Puede que el enlace esté cortado o sea de un Fitlab más reciente.</translation>
    </message>
    <message>
        <source>There is no data set “%1”. The link may be cut off, or from a newer Fitlab.</source>
        <translation>No existe el conjunto de datos «%1». Puede que el enlace esté cortado o sea de un Fitlab más reciente.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. The link may be cut off, or from a newer Fitlab.</source>
        <translation>No existe la lección «%1». Puede que el enlace esté cortado o sea de un Fitlab más reciente.</translation>
    </message>
    <message>
        <source>This link is too long to open: it has more than %1 characters. Ask for a file instead.</source>
        <translation>Este enlace es demasiado largo para abrirlo: tiene más de %1 caracteres. Pide un archivo en su lugar.</translation>
    </message>
    <message>
        <source>This link names no scene or lesson. The part from its # on is missing or damaged.</source>
        <translation>Este enlace no indica ninguna escena ni lección. La parte que empieza en # falta o está dañada.</translation>
    </message>
    <message>
        <source>“%1” is not a web address. Give the address of the page that opens Fitlab in a browser, beginning with https://.</source>
        <translation>«%1» no es una dirección web. Indica la dirección de la página que abre Fitlab en un navegador, empezando por https://.</translation>
    </message>
    <message>
        <source>model.features: the function “%1” cannot be written in Python.</source>
        <translation>model.features: la función «%1» no se puede escribir en Python.</translation>
    </message>
    <message>
        <source>A script holds at most %1 values, and the training rows have more.</source>
        <translation>Un script contiene como máximo %1 valores, y las filas de entrenamiento tienen más.</translation>
    </message>
    <message>
        <source>These features are too large for Python’s numbers. Set model.scaling to range, or lower model.degree.</source>
        <translation>Estas características son demasiado grandes para los números de Python. Pon model.scaling en range o reduce model.degree.</translation>
    </message>
    <message>
        <source>This fit is very sensitive to rounding, and Python keeps only 16 digits. The script’s fit may differ from Fitlab’s.</source>
        <translation>Este ajuste es muy sensible al redondeo, y Python solo conserva 16 cifras. El ajuste del script puede diferir del de Fitlab.</translation>
    </message>
    <message>
        <source>Some of these points can be separated perfectly, so the weights grow until the solver stops. The script’s weights may differ from Fitlab’s.</source>
        <translation>Algunos de estos puntos se pueden separar a la perfección, así que los pesos crecen hasta que el algoritmo se detiene. Los pesos del script pueden diferir de los de Fitlab.</translation>
    </message>
    <message>
        <source>Some points lie on the boundary, where rounding decides. The script’s classes for them may differ from Fitlab’s.</source>
        <translation>Algunos puntos están justo en la frontera, donde decide el redondeo. Las clases que les dé el script pueden diferir de las de Fitlab.</translation>
    </message>
    <message>
        <source>This page is an experiment with no one fit to reproduce. Choose a lab that has a basis.</source>
        <translation>Esta página es un experimento, sin un único ajuste que reproducir. Elige un laboratorio que tenga una base.</translation>
    </message>
    <message>
        <source>A script reproduces one fit, and the %1 lab shows a distribution over many. Export its numbers as CSV, or open the Fit lab.</source>
        <translation>Un script reproduce un solo ajuste, y el laboratorio %1 muestra una distribución sobre muchos. Exporta sus números como CSV o abre el laboratorio Ajuste.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>un texto</translation>
    </message>
    <message>
        <source>figures: There is no plot “%1”. “fitlab list plots” shows them all.</source>
        <translation>figures: No existe el gráfico «%1». «fitlab list plots» los muestra todos.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 values, and this table has more. Open it with fewer columns.</source>
        <translation>Una escena contiene como máximo %1 valores, y esta tabla tiene más. Ábrela con menos columnas.</translation>
    </message>
    <message>
        <source>Cannot save to %1: the name of a scene must end in .fitlab.</source>
        <translation>No se puede guardar en %1: el nombre de una escena debe terminar en .fitlab.</translation>
    </message>
    <message>
        <source>(removed %1)</source>
        <translation>(eliminada %1)</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>Row %1 of %2 must be a list of %3 numbers, none larger than %4.</source>
        <translation>La fila %1 de %2 debe ser una lista de %3 números, ninguno mayor que %4.</translation>
    </message>
    <message>
        <source>Row %1 of %2 must end in a class from 0 to %3.</source>
        <translation>La fila %1 de %2 debe terminar con una clase de 0 a %3.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, which may be a season of two years, and not a month. As a number, a season is its first year.</source>
        <translation>la línea %1 tiene «%2» en %3, que puede ser una temporada de dos años y no un mes. Como número, una temporada es su primer año.</translation>
    </message>
    <message>
        <source>Give %1, %2 or %3.</source>
        <extracomment>These are options of the command line.</extracomment>
        <translation>Indica %1, %2 o %3.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, which is read as missing, and not as a label.</source>
        <translation>la línea %1 tiene «%2» en %3, que se lee como valor faltante y no como etiqueta.</translation>
    </message>
    <message>
        <source>If it is a label, give %1.</source>
        <extracomment>%1 is an option of the command line.</extracomment>
        <translation>Si es una etiqueta, indica %1.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, which is read as negative, as in accounts.</source>
        <translation>la línea %1 tiene «%2» en %3, que se lee como negativo, igual que en contabilidad.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, where the mark may be for decimals or for thousands.</source>
        <translation>la línea %1 tiene «%2» en %3, donde el signo puede separar los decimales o los miles.</translation>
    </message>
    <message>
        <source>Give --decimal point or --decimal comma.</source>
        <translation>Indica --decimal point o --decimal comma.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, which is read with a decimal point.</source>
        <translation>la línea %1 tiene «%2» en %3, que se lee con punto decimal.</translation>
    </message>
    <message>
        <source>If the point marks thousands, give --decimal comma.</source>
        <translation>Si el punto separa los miles, indica --decimal comma.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. It must be one of: %3.</source>
        <translation>--%1 no puede ser «%2». Debe ser uno de estos valores: %3.</translation>
    </message>
    <message>
        <source>--header cannot be “%1”. It must be a line number, or none.</source>
        <translation>--header no puede ser «%1». Debe ser un número de línea o none.</translation>
    </message>
    <message>
        <source>--column cannot be “%1”. It must be NAME=KIND, where KIND is one of: %2, labels:BASE.</source>
        <translation>--column no puede ser «%1». Debe ser NOMBRE=TIPO, donde TIPO es uno de estos: %2, labels:BASE.</translation>
    </message>
    <message>
        <source>the column “%1” cannot be the group: it has the same value on every row, so no group could be held out.</source>
        <translation>la columna «%1» no puede ser el grupo: tiene el mismo valor en todas las filas, así que no se podría reservar ningún grupo.</translation>
    </message>
    <message>
        <source>the group “%1” has a different value on every row, so it keeps no rows together.</source>
        <translation>el grupo «%1» tiene un valor distinto en cada fila, así que no agrupa nada.</translation>
    </message>
    <message>
        <source>the group “%1” is also an input. A group that is held out has no training rows, so the model learns no weight for its label.</source>
        <translation>el grupo «%1» también es una entrada. Un grupo reservado no tiene filas de entrenamiento, así que el modelo no aprende ningún peso para su etiqueta.</translation>
    </message>
    <message>
        <source>the column “%1” has both “%2” and “%3”, which count as different groups.</source>
        <translation>la columna «%1» tiene tanto «%2» como «%3», que cuentan como grupos distintos.</translation>
    </message>
    <message>
        <source>line %1 names %2 columns, but line %3 has %4 cells. Add the missing name, or read the table without its header.</source>
        <translation>la línea %1 nombra %2 columnas, pero la línea %3 tiene %4 celdas. Añade el nombre que falta o lee la tabla sin su encabezado.</translation>
    </message>
    <message>
        <source>For that, give --header none and choose by number.</source>
        <translation>Para eso, indica --header none y elige por número.</translation>
    </message>
    <message>
        <source>line %1 is one name short, so cells such as “%2” on line %3 are read as the rows’ names, as R writes them. If another name is missing, add it.</source>
        <translation>a la línea %1 le falta un nombre, así que las celdas como «%2», de la línea %3, se leen como los nombres de las filas, tal como los escribe R. Si el que falta es otro nombre, añádelo.</translation>
    </message>
    <message>
        <source>line %1 is empty, so it cannot be the header.</source>
        <translation>la línea %1 está vacía, así que no puede ser el encabezado.</translation>
    </message>
    <message>
        <source>Give --header another line.</source>
        <translation>Indica otra línea con --header.</translation>
    </message>
    <message>
        <source>it has no rows from line %1 on.</source>
        <translation>no tiene filas a partir de la línea %1.</translation>
    </message>
    <message>
        <source>Give --header an earlier line.</source>
        <translation>Indica una línea anterior con --header.</translation>
    </message>
    <message>
        <source>it has no rows of data.</source>
        <translation>no tiene filas de datos.</translation>
    </message>
    <message>
        <source>line %1 is read as the header, though it holds numbers.</source>
        <translation>la línea %1 se lee como encabezado, aunque contiene números.</translation>
    </message>
    <message>
        <source>If it is data, give --header none.</source>
        <translation>Si son datos, indica --header none.</translation>
    </message>
    <message>
        <source>line %1 may be a title, or may name one column with decimal commas.</source>
        <translation>la línea %1 puede ser un título, o el nombre de una sola columna con comas decimales.</translation>
    </message>
    <message>
        <source>If it is a title, give --header none.</source>
        <translation>Si es un título, indica --header none.</translation>
    </message>
    <message>
        <source>no line names the columns, so line %1 is read as data.</source>
        <translation>ninguna línea nombra las columnas, así que la línea %1 se lee como datos.</translation>
    </message>
    <message>
        <source>If it is the header, give --header %1.</source>
        <translation>Si es el encabezado, indica --header %1.</translation>
    </message>
    <message>
        <source>line %1 should have at least two columns: an input and the target.</source>
        <translation>la línea %1 debería tener al menos dos columnas: una entrada y la variable objetivo.</translation>
    </message>
    <message>
        <source>Say what parts them with --separator, or which line names them with --header.</source>
        <translation>Indica qué las separa con --separator, o qué línea las nombra con --header.</translation>
    </message>
    <message>
        <source>it has more columns than the limit of %1. Save it with fewer.</source>
        <translation>supera el límite de %1 columnas. Guarda la tabla con menos.</translation>
    </message>
    <message>
        <source>the quotation mark on line %1 is never closed.</source>
        <translation>las comillas de la línea %1 no se cierran nunca.</translation>
    </message>
    <message>
        <source>line %1 has %2 for %3, far from the other values. It may be a code for a missing value.</source>
        <translation>la línea %1 tiene %2 en %3, muy lejos de los demás valores. Puede ser un código de valor faltante.</translation>
    </message>
    <message>
        <source>If it is, give --missing=%1.</source>
        <translation>Si lo es, indica --missing=%1.</translation>
    </message>
    <message>
        <source>line %1 is labelled “%2”, but is read as data. If it is a summary of other rows, remove it.</source>
        <translation>la línea %1 lleva el rótulo «%2», pero se lee como datos. Si es un resumen de otras filas, quítala.</translation>
    </message>
    <message>
        <source>the rows below “%1” on line %2 are read as data. If they are statistics too, remove them.</source>
        <translation>las filas que hay debajo de «%1», en la línea %2, se leen como datos. Si también son estadísticos, quítalas.</translation>
    </message>
    <message>
        <source>the table is read as running across, with a row for each variable.</source>
        <translation>la tabla se lee en horizontal, con una fila para cada variable.</translation>
    </message>
    <message>
        <source>If each row is an example, give --header none.</source>
        <translation>Si cada fila es un ejemplo, indica --header none.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>there is no sheet “%1”. The sheets are: %2.</source>
        <translation>no existe la hoja «%1». Las hojas son: %2.</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, hoja %2</translation>
    </message>
    <message>
        <source>line %1 is hidden or filtered out in the sheet, and is left out.</source>
        <translation>la línea %1 está oculta o filtrada en la hoja, y se omite.</translation>
    </message>
    <message>
        <source>To read hidden rows too, give --hidden-rows.</source>
        <translation>Para leer también las filas ocultas, indica --hidden-rows.</translation>
    </message>
    <message>
        <source>none of its sheets holds a table. They are: %1.</source>
        <translation>ninguna de sus hojas contiene una tabla. Son estas: %1.</translation>
    </message>
    <message>
        <source>the hidden sheet “%1” is read, since no other holds a table.</source>
        <translation>se lee la hoja oculta «%1», porque ninguna otra contiene una tabla.</translation>
    </message>
    <message>
        <source>the sheet “%1” is read. The others are: %2.</source>
        <translation>se lee la hoja «%1». Las demás son: %2.</translation>
    </message>
    <message>
        <source>Choose one with --sheet.</source>
        <translation>Elige una con --sheet.</translation>
    </message>
    <message>
        <source>the file does not name its encoding, and is read as %1, which gives “%2”.</source>
        <translation>el archivo no indica su codificación y se lee como %1, lo que da «%2».</translation>
    </message>
    <message>
        <source>If that is wrong, name it, as in --encoding windows-1252.</source>
        <translation>Si no es la correcta, indícala, como en --encoding windows-1252.</translation>
    </message>
    <message>
        <source>--sheet applies only to a workbook, and this is text.</source>
        <translation>--sheet solo se aplica a un libro de hojas de cálculo, y esto es texto.</translation>
    </message>
    <message>
        <source>there is no column “%1”. The columns are: %2.</source>
        <translation>no existe la columna «%1». Las columnas son: %2.</translation>
    </message>
    <message>
        <source>If the names are on another line, give it with --header.</source>
        <translation>Si los nombres están en otra línea, indícala con --header.</translation>
    </message>
    <message>
        <source>choose the inputs with --x and the target with --y. The columns are: %1.</source>
        <translation>elige las entradas con --x y la variable objetivo con --y. Las columnas son: %1.</translation>
    </message>
    <message>
        <source>it has more rows than the limit of %1. Save a sample of them.</source>
        <translation>supera el límite de %1 filas. Guarda una muestra de ellas.</translation>
    </message>
    <message>
        <source>no row can be used: %1.</source>
        <translation>no se puede usar ninguna fila: %1.</translation>
    </message>
    <message>
        <source>no row can be used: %1. Each chosen column must hold numbers, dates, times or labels.</source>
        <translation>no se puede usar ninguna fila: %1. Cada columna elegida debe contener números, fechas, horas o etiquetas.</translation>
    </message>
    <message>
        <source>If the file is misread, give --separator, --decimal, --header or --column.</source>
        <translation>Si el archivo se lee mal, indica --separator, --decimal, --header o --column.</translation>
    </message>
    <message>
        <source>the table runs across, so the number of a line is that of a column.</source>
        <translation>la tabla está en horizontal, así que el número de una línea es el de una columna.</translation>
    </message>
    <message>
        <source>%1 Its cells are read as labels, because most are not numbers, dates or times of a known form.</source>
        <extracomment>%1 is a whole sentence that comes first.</extracomment>
        <translation>%1 Sus celdas se leen como etiquetas, porque la mayoría no son números, fechas ni horas con un formato conocido.</translation>
    </message>
    <message>
        <source>Say what it holds, as in %1, or =date, =hours, =minutes or =labels.</source>
        <translation>Indica qué contiene, como en %1, o con =date, =hours, =minutes o =labels.</translation>
    </message>
    <message>
        <source>it has no rows of data below its header.</source>
        <translation>no tiene filas de datos debajo del encabezado.</translation>
    </message>
    <message>
        <source>lines %1 to %2 are read as one row, because quotation marks join them.</source>
        <translation>las líneas %1 a %2 se leen como una sola fila, porque las unen unas comillas.</translation>
    </message>
    <message>
        <source>the column “%1” is chosen twice.</source>
        <translation>la columna «%1» está elegida dos veces.</translation>
    </message>
    <message>
        <source>the name “%1” cannot be decoded.</source>
        <translation>el nombre «%1» no se puede decodificar.</translation>
    </message>
    <message>
        <source>%1 (minutes)</source>
        <translation>%1 (minutos)</translation>
    </message>
    <message>
        <source>%1 (hours)</source>
        <translation>%1 (horas)</translation>
    </message>
    <message>
        <source>%1 (year)</source>
        <translation>%1 (año)</translation>
    </message>
    <message>
        <source>%1 (days since %2)</source>
        <translation>%1 (días desde %2)</translation>
    </message>
    <message>
        <source>a value on line %1 cannot be decoded.</source>
        <translation>un valor de la línea %1 no se puede decodificar.</translation>
    </message>
    <message>
        <source>the label “%1” on line %2 cannot be decoded.</source>
        <translation>la etiqueta «%1» de la línea %2 no se puede decodificar.</translation>
    </message>
    <message>
        <source>the target must be numbers or at most %1 different labels, but %2 has more, such as “%3” on line %4.</source>
        <translation>la variable objetivo debe contener números o como máximo %1 etiquetas distintas, pero %2 tiene más, como «%3» en la línea %4.</translation>
    </message>
    <message>
        <source>the column “%1” cannot be an input: it has a different label on nearly every row, such as “%2”. Each label would get a weight of its own, which says nothing about new rows.</source>
        <translation>la columna «%1» no puede ser una entrada: tiene una etiqueta distinta en casi cada fila, como «%2». Cada etiqueta recibiría su propio peso, que no dice nada sobre filas nuevas.</translation>
    </message>
    <message>
        <source>the column “%1” cannot be an input: it has the same label, “%2”, on every row.</source>
        <translation>la columna «%1» no puede ser una entrada: tiene la misma etiqueta, «%2», en todas las filas.</translation>
    </message>
    <message>
        <source>with one for each label, there would be more inputs than the limit of %1. Choose columns with fewer labels.</source>
        <translation>con una por cada etiqueta, se superaría el límite de %1 entradas. Elige columnas con menos etiquetas.</translation>
    </message>
    <message>
        <source>no usable row has the label “%1” for %2. The labels are: %3.</source>
        <translation>ninguna fila utilizable tiene la etiqueta «%1» en %2. Las etiquetas son: %3.</translation>
    </message>
    <message>
        <source>only one row has “%1” for %2. If that is a typing error, mend it.</source>
        <translation>solo una fila tiene «%1» en %2. Si es una errata, corrígela.</translation>
    </message>
    <message>
        <source>the column “%1” has values such as “%2”.</source>
        <translation>la columna «%1» tiene valores como «%2».</translation>
    </message>
    <message>
        <source>“%1” counts as a label of %2. It may stand for a missing value.</source>
        <translation>«%1» cuenta como una etiqueta de %2. Puede que represente un valor faltante.</translation>
    </message>
    <message>
        <source>If it does, give --missing=%1.</source>
        <translation>Si es así, indica --missing=%1.</translation>
    </message>
    <message>
        <source>the column “%1” has both “%2” and “%3”, which count as different labels.</source>
        <translation>la columna «%1» tiene tanto «%2» como «%3», que cuentan como etiquetas distintas.</translation>
    </message>
    <message>
        <source>line %1 is the sum of the rows above it. If it is a row of totals, remove it.</source>
        <translation>la línea %1 es la suma de las filas anteriores. Si es una fila de totales, quítala.</translation>
    </message>
    <message>
        <source>it no longer has the columns that were chosen.</source>
        <translation>ya no tiene las columnas que se habían elegido.</translation>
    </message>
    <message>
        <source>the column “%1” cannot be both the target and the group.</source>
        <translation>la columna «%1» no puede ser a la vez la variable objetivo y el grupo.</translation>
    </message>
    <message>
        <source>this is a document, a picture or a compressed file, not text. Save the table in it as “CSV UTF-8”.</source>
        <translation>esto es un documento, una imagen o un archivo comprimido, no texto. Guarda la tabla que contiene como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>--encoding cannot be “%1”. Try UTF-8, UTF-16LE, windows-1252 or latin1.</source>
        <translation>--encoding no puede ser «%1». Prueba con UTF-8, UTF-16LE, windows-1252 o latin1.</translation>
    </message>
    <message>
        <source>this is not text, or it is in another encoding. Save it from your spreadsheet as “CSV UTF-8”.</source>
        <translation>esto no es texto, o tiene otra codificación. Guárdalo desde tu hoja de cálculo como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>If it is text, name its encoding, as in --encoding UTF-16LE.</source>
        <translation>Si es texto, indica su codificación, como en --encoding UTF-16LE.</translation>
    </message>
    <message>
        <source>it is larger than the limit of 4 GiB. Save fewer rows or columns.</source>
        <translation>supera el límite de 4 GiB. Guarda menos filas o columnas.</translation>
    </message>
    <message>
        <source>Name the file’s encoding, as in --encoding windows-1252, or save it as “CSV UTF-8”.</source>
        <translation>Indica la codificación del archivo, como en --encoding windows-1252, o guárdalo como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, but line %4 has “%5”. A spreadsheet that understood only some of the dates may have swapped their days and months.</source>
        <translation>la línea %1 tiene «%2» en %3, pero la línea %4 tiene «%5». Puede que una hoja de cálculo entendiera solo algunas de las fechas e intercambiara en ellas el día y el mes.</translation>
    </message>
    <message>
        <source>If they are all right, give %1.</source>
        <translation>Si todas son correctas, indica %1.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, where the day, the month or the year may come first.</source>
        <translation>la línea %1 tiene «%2» en %3, donde lo primero puede ser el día, el mes o el año.</translation>
    </message>
    <message>
        <source>Give --date-order dmy, mdy or ymd, or %1.</source>
        <translation>Indica --date-order dmy, mdy o ymd, o bien %1.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, where the day or the month may come first.</source>
        <translation>la línea %1 tiene «%2» en %3, donde lo primero puede ser el día o el mes.</translation>
    </message>
    <message>
        <source>Give --date-order dmy or --date-order mdy.</source>
        <translation>Indica --date-order dmy o --date-order mdy.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, where the last two digits are read as the year.</source>
        <translation>la línea %1 tiene «%2» en %3, donde las dos últimas cifras se leen como el año.</translation>
    </message>
    <message>
        <source>If the year comes first, give --date-order ymd.</source>
        <translation>Si el año va primero, indica --date-order ymd.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, whose year is read as one from %4 to %5. If that is wrong, write the years with four digits.</source>
        <translation>la línea %1 tiene «%2» en %3, cuyo año se lee como uno entre %4 y %5. Si no es así, escribe los años con cuatro cifras.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, and line %4 has “%5”, so the first may be hours and minutes, or minutes and seconds.</source>
        <translation>la línea %1 tiene «%2» en %3 y la línea %4 tiene «%5», así que el primer valor puede ser horas y minutos, o minutos y segundos.</translation>
    </message>
    <message>
        <source>Give %1 or %2.</source>
        <translation>Indica %1 o %2.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, where the times are read as passing midnight.</source>
        <translation>la línea %1 tiene «%2» en %3, donde se entiende que las horas pasan de la medianoche.</translation>
    </message>
    <message>
        <source>If they are all of one day, give %1.</source>
        <translation>Si todas son del mismo día, indica %1.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, where the times may pass midnight, but are read as of one day.</source>
        <translation>la línea %1 tiene «%2» en %3, donde las horas quizá pasan de la medianoche, pero se leen como de un mismo día.</translation>
    </message>
    <message>
        <source>If they do pass it, give %1.</source>
        <translation>Si pasan de la medianoche, indica %1.</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, which is read as hours and minutes.</source>
        <translation>la línea %1 tiene «%2» en %3, que se lee como horas y minutos.</translation>
    </message>
    <message>
        <source>If it is minutes and seconds, give %1.</source>
        <translation>Si son minutos y segundos, indica %1.</translation>
    </message>
    <message>
        <source>this workbook is damaged or incomplete. Get a new copy, or open it in your spreadsheet and save it again.</source>
        <translation>este libro está dañado o incompleto. Consigue otra copia, o ábrelo en tu hoja de cálculo y guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>this workbook is encrypted. Open it in your spreadsheet, and save a copy without a password.</source>
        <translation>este libro está cifrado. Ábrelo en tu hoja de cálculo y guarda una copia sin contraseña.</translation>
    </message>
    <message>
        <source>this workbook unpacks to more than the limit of 1 GiB. Save the sheet as “CSV UTF-8”.</source>
        <translation>este libro, descomprimido, supera el límite de 1 GiB. Guarda la hoja como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>this is an old .xls workbook, or another old Office file. Open it in your spreadsheet, and save it as .xlsx.</source>
        <translation>esto es un libro .xls antiguo u otro archivo antiguo de Office. Ábrelo en tu hoja de cálculo y guárdalo como .xlsx.</translation>
    </message>
    <message>
        <source>this is an archive or a document, but not an .xlsx or .ods workbook. Unpack it, or save its table in one of those formats.</source>
        <translation>esto es un archivo comprimido o un documento, pero no un libro .xlsx ni .ods. Descomprímelo o guarda su tabla en uno de esos formatos.</translation>
    </message>
    <message>
        <source>This is the Fit lab’s curve. To get the points of the %1 lab, export them as CSV.</source>
        <translation>Esta es la curva del laboratorio Ajuste. Para obtener los puntos del laboratorio %1, expórtalos como CSV.</translation>
    </message>
    <message>
        <source>This fits the Fit lab’s curve. For the classes, compute classify.</source>
        <translation>Esto ajusta la curva del laboratorio Ajuste. Para las clases, usa compute classify.</translation>
    </message>
    <message>
        <source>The training and test rows</source>
        <translation>Las filas de entrenamiento y de prueba</translation>
    </message>
    <message>
        <source>What the scene’s lab shows: its verdict, advice, scores and plots</source>
        <translation>Lo que muestra el laboratorio de la escena: su veredicto, consejos, resultados y gráficos</translation>
    </message>
    <message>
        <source>There is no analysis “%1”. It must be one of %2.</source>
        <translation>No existe el análisis «%1». Debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>How the posterior changes with each point, the evidence for each model, or the link to ridge.</source>
        <translation>Cómo cambia la distribución a posteriori con cada punto, la evidencia de cada modelo o la relación con ridge.</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Punto a punto</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Ridge</translation>
    </message>
    <message>
        <source>Points seen</source>
        <translation>Puntos vistos</translation>
    </message>
    <message>
        <source>How many of the training rows count. Automatic is all.</source>
        <translation>Cuántas filas de entrenamiento cuentan. En automático, todas.</translation>
    </message>
    <message>
        <source>Order of the points</source>
        <translation>Orden de los puntos</translation>
    </message>
    <message>
        <source>The order in which the points are seen. Automatic is random in the plots, and that of the rows in “compute bayes”.</source>
        <translation>El orden en que se ven los puntos. En automático, es al azar en los gráficos, y el de las filas en «compute bayes».</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>El de la lista</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Prior precision α</source>
        <translation>Precisión a priori α</translation>
    </message>
    <message>
        <source>Before any data, each weight has mean 0 and variance 1/α. Automatic estimates it from the evidence.</source>
        <translation>Antes de ver datos, cada peso tiene media 0 y varianza 1/α. En automático, se estima a partir de la evidencia.</translation>
    </message>
    <message>
        <source>Noise precision β</source>
        <translation>Precisión del ruido β</translation>
    </message>
    <message>
        <source>The model takes the noise to have variance 1/β. Automatic estimates it from the evidence.</source>
        <translation>El modelo supone que el ruido tiene varianza 1/β. En automático, se estima a partir de la evidencia.</translation>
    </message>
    <message>
        <source>Curves drawn</source>
        <translation>Curvas extraídas</translation>
    </message>
    <message>
        <source>How many sets of weights are drawn from the posterior.</source>
        <translation>Cuántos conjuntos de pesos se extraen de la distribución a posteriori.</translation>
    </message>
    <message>
        <source>These points are too few to fix an automatic α or β, so a weak prior on it counts too.</source>
        <translation>Hay muy pocos puntos para determinar α o β en automático, así que también cuenta una distribución a priori débil sobre su valor.</translation>
    </message>
    <message>
        <source>The evidence keeps rising with α: noise alone explains these points best.</source>
        <translation>La evidencia no deja de subir con α: lo que mejor explica estos puntos es el ruido por sí solo.</translation>
    </message>
    <message>
        <source>The evidence keeps rising with β: these points can be explained without any noise.</source>
        <translation>La evidencia no deja de subir con β: estos puntos se pueden explicar sin ningún ruido.</translation>
    </message>
    <message>
        <source>The cuts were chosen from all the training points, and the posterior takes them as certain.</source>
        <translation>Los cortes se eligieron con todos los puntos de entrenamiento, y la distribución a posteriori los da por seguros.</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>Bayes</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Cómo funciona</translation>
    </message>
    <message>
        <source>The posterior over the weights, its predictions and the evidence</source>
        <translation>La distribución a posteriori de los pesos, sus predicciones y la evidencia</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Predicciones</translation>
    </message>
    <message>
        <source>The posterior mean, and the predictive band in which the model expects 95% of new points. It allows for the noise and for the uncertainty of the weights. With an automatic β it is wider, because the noise is uncertain too.

Try seeing fewer points.</source>
        <translation>La media a posteriori y la banda predictiva en la que el modelo espera el 95% de los puntos nuevos. Tiene en cuenta el ruido y la incertidumbre de los pesos. Con β en automático es más ancha, porque el ruido también es incierto.

Prueba con menos puntos vistos.</translation>
    </message>
    <message>
        <source>Curves drawn from the posterior</source>
        <translation>Curvas extraídas a posteriori</translation>
    </message>
    <message>
        <source>Each curve has its own weights, drawn at random from the posterior. With no point seen, they come from the prior.

Try seeing one point more at a time.</source>
        <translation>Cada curva tiene sus propios pesos, extraídos al azar de la distribución a posteriori. Si no se ha visto ningún punto, salen de la distribución a priori.

Prueba a ver los puntos de uno en uno.</translation>
    </message>
    <message>
        <source>After a few points</source>
        <translation>Tras unos pocos puntos</translation>
    </message>
    <message>
        <source>The band after the first 1, 2 and 4 points.

Try the RBF basis.</source>
        <translation>La banda tras los primeros 1, 2 y 4 puntos.

Prueba la base RBF.</translation>
    </message>
    <message>
        <source>Bayes’ rule</source>
        <translation>Regla de Bayes</translation>
    </message>
    <message>
        <source>Three maps of the two weights, on which a stronger colour is more probable. The prior for the last point, times that point’s likelihood, gives the posterior. Many lines pass through one point, so its likelihood is a stripe. Each ring marks the weights of one drawn curve.

Try seeing more points.</source>
        <translation>Tres mapas de los dos pesos, en los que un color más intenso indica más probabilidad. La distribución a priori para el último punto, multiplicada por la verosimilitud de ese punto, da la distribución a posteriori. Por un punto pasan muchas rectas, así que su verosimilitud es una franja. Cada anillo marca los pesos de una curva extraída.

Prueba con más puntos vistos.</translation>
    </message>
    <message>
        <source>Evidence against complexity</source>
        <translation>Evidencia según la complejidad</translation>
    </message>
    <message>
        <source>The evidence is how probable the training targets are under a model, averaged over its prior. A model that is too simple cannot explain them. One that is too flexible spreads its probability over too many other data sets.

Try dragging the marker.</source>
        <translation>La evidencia es la probabilidad de los valores objetivo de entrenamiento según un modelo, promediada sobre su distribución a priori. Un modelo demasiado simple no puede explicarlos. Uno demasiado flexible reparte su probabilidad entre demasiados conjuntos de datos distintos.

Prueba a arrastrar el marcador.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>The mean of the posterior for each weight, with the range that holds 95% of its probability, beside the weights of ridge with λ = α/β.

Try a larger α, and watch the intercept.</source>
        <translation>La media a posteriori de cada peso, con el intervalo que contiene el 95% de su probabilidad, junto a los pesos de ridge con λ = α/β.

Prueba un α mayor y observa el intercepto.</translation>
    </message>
    <message>
        <source>Log evidence</source>
        <translation>Log-evidencia</translation>
    </message>
    <message>
        <source>Widest reach of the band</source>
        <translation>Mayor alcance de la banda</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>vistos</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>banda del 95%</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>Bayesian predictions of %1</source>
        <extracomment>%1 is a model, such as “degree 3” or “cubic spline, 4 knots”.</extracomment>
        <translation>Predicciones bayesianas: %1</translation>
    </message>
    <message>
        <source>Bayesian predictions</source>
        <translation>Predicciones bayesianas</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>extraídas</translation>
    </message>
    <message>
        <source>Curves drawn from the prior</source>
        <translation>Curvas extraídas a priori</translation>
    </message>
    <message>
        <source>Before any point</source>
        <translation>Sin ningún punto</translation>
    </message>
    <message>
        <source>The model passes through every point, so the 95% band for a new point has no width.</source>
        <translation>El modelo pasa por todos los puntos, así que la banda del 95% para un punto nuevo tiene ancho cero.</translation>
    </message>
    <message>
        <source>The 95% band for a new point is ±%1 everywhere.</source>
        <translation>La banda del 95% para un punto nuevo es de ±%1 en todas partes.</translation>
    </message>
    <message>
        <source>The 95% band for a new point ranges from ±%1 to ±%2.</source>
        <translation>La banda del 95% para un punto nuevo va de ±%1 a ±%2.</translation>
    </message>
    <message>
        <source>It holds %1 of the test points.</source>
        <translation>Contiene el %1 de los puntos de prueba.</translation>
    </message>
    <message>
        <source>log evidence</source>
        <translation>log-evidencia</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>máximo</translation>
    </message>
    <message>
        <source>No evidence yet</source>
        <translation>Aún no hay evidencia</translation>
    </message>
    <message>
        <source>With no point seen, all the models have the same evidence.</source>
        <translation>Sin ningún punto visto, todos los modelos tienen la misma evidencia.</translation>
    </message>
    <message>
        <source>A tie in the evidence</source>
        <translation>Empate en la evidencia</translation>
    </message>
    <message>
        <source>The evidence picks %1</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>La evidencia elige %1</translation>
    </message>
    <message>
        <source>Its log evidence, %1, is the highest on the curve.</source>
        <translation>Su log-evidencia, %1, es la más alta de la curva.</translation>
    </message>
    <message>
        <source>The points seen are %1 times as probable under that model as under yours.</source>
        <translation>Los puntos vistos son %1 veces más probables con ese modelo que con el tuyo.</translation>
    </message>
    <message>
        <source>Your own model is not on this curve, and its evidence is higher still.</source>
        <translation>Tu modelo no está en esta curva, y su evidencia es aún mayor.</translation>
    </message>
    <message>
        <source>The evidence needs no held-out data.</source>
        <translation>La evidencia no necesita datos reservados.</translation>
    </message>
    <message>
        <source>posterior mean</source>
        <translation>media a posteriori</translation>
    </message>
    <message>
        <source>95% range</source>
        <translation>intervalo del 95%</translation>
    </message>
    <message>
        <source>The prior acts like ridge</source>
        <translation>La distribución a priori actúa como ridge</translation>
    </message>
    <message>
        <source>With no point seen, there is no ridge fit to compare with.</source>
        <translation>Sin ningún punto visto, no hay un ajuste ridge con el que comparar.</translation>
    </message>
    <message>
        <source>ridge λ = %1</source>
        <translation>ridge λ = %1</translation>
    </message>
    <message>
        <source>The posterior mean is ridge with λ = α/β = %1, except for the intercept. The prior penalizes the intercept too, and ridge does not. It is %2 here, and %3 in ridge.</source>
        <translation>La media a posteriori es ridge con λ = α/β = %1, salvo por el intercepto. La distribución a priori también penaliza el intercepto, y ridge no. Aquí vale %2, y en ridge, %3.</translation>
    </message>
    <message>
        <source>Bayes’ rule for two weights</source>
        <translation>Regla de Bayes para dos pesos</translation>
    </message>
    <message>
        <source>The deeper the colour, the more likely the weights. Rings are draws from the posterior.</source>
        <translation>Cuanto más intenso es el color, más probables son los pesos. Los anillos son extracciones a posteriori.</translation>
    </message>
    <message>
        <source>belief</source>
        <translation>creencia</translation>
    </message>
    <message>
        <source>Prior for point %1</source>
        <translation>A priori del punto %1</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>A priori</translation>
    </message>
    <message>
        <source>likelihood</source>
        <translation>verosimilitud</translation>
    </message>
    <message>
        <source>No point yet</source>
        <translation>Aún no hay puntos</translation>
    </message>
    <message>
        <source>× its likelihood</source>
        <translation>× su verosimilitud</translation>
    </message>
    <message>
        <source>× likelihood of point 1</source>
        <translation>× verosimilitud del punto 1</translation>
    </message>
    <message>
        <source>= posterior</source>
        <translation>= a posteriori</translation>
    </message>
    <message>
        <source>This model has %1 features, and the limit for a posterior is %2. Lower the degree, or use fewer centres.</source>
        <translation>Este modelo tiene %1 características, y el límite para una distribución a posteriori es %2. Baja el grado o usa menos centros.</translation>
    </message>
    <message>
        <source>The features of these inputs are too large to compute with. Set model.scaling to range, or lower model.degree.</source>
        <translation>Las características de estas entradas son demasiado grandes para calcular con ellas. Pon model.scaling en range o reduce model.degree.</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>Conjuntos de datos</translation>
    </message>
    <message>
        <source>How many data sets are drawn, or resampled from a table, and fitted.</source>
        <translation>Cuántos conjuntos de datos se generan, o se remuestrean de una tabla, y se ajustan.</translation>
    </message>
    <message>
        <source>Their inputs</source>
        <translation>Sus entradas</translation>
    </message>
    <message>
        <source>Keep the inputs and draw only the noise again, or draw new random inputs too.</source>
        <translation>Mantener las entradas y generar de nuevo solo el ruido, o generar también nuevas entradas al azar.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fijas</translation>
    </message>
    <message>
        <source>Redrawn</source>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation>Sesgo y varianza</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>Sobreajuste</translation>
    </message>
    <message>
        <source>Bias², variance and noise along the sweep</source>
        <translation>Sesgo², varianza y ruido a lo largo del barrido</translation>
    </message>
    <message>
        <source>One model, many data sets</source>
        <translation>Un modelo, muchos conjuntos de datos</translation>
    </message>
    <message>
        <source>Each thin curve is the same model fitted to another data set. Bias is how far their mean lies from the truth; variance is how far they lie from their mean.

Try degree 1, then degree 12.</source>
        <translation>Cada curva fina es el mismo modelo ajustado a otro conjunto de datos. El sesgo es lo que su media se aleja de la verdad; la varianza, lo que ellas se alejan de su media.

Prueba el grado 1 y luego el grado 12.</translation>
    </message>
    <message>
        <source>Error along x</source>
        <translation>Error a lo largo de x</translation>
    </message>
    <message>
        <source>The expected squared error at each x, stacked: noise + (mean ŷ − truth)² + the variance of ŷ.

Try a high degree, and look at the ends.</source>
        <translation>El error cuadrático esperado en cada x, apilado: ruido + (media de ŷ − verdad)² + la varianza de ŷ.

Prueba un grado alto y mira los extremos.</translation>
    </message>
    <message>
        <source>Error against complexity</source>
        <translation>Error según la complejidad</translation>
    </message>
    <message>
        <source>bias² + variance + noise = expected test error (MSE), averaged over x. The dashed lines are the exact values for infinitely many data sets, where a formula exists.

Try dragging the marker to where the total is lowest.</source>
        <translation>sesgo² + varianza + ruido = error de prueba esperado (ECM), promediado sobre x. Las líneas discontinuas son los valores exactos para infinitos conjuntos de datos, cuando existe una fórmula.

Prueba a arrastrar el marcador hasta donde el total es mínimo.</translation>
    </message>
    <message>
        <source>Predictions at the probe</source>
        <translation>Predicciones en la sonda</translation>
    </message>
    <message>
        <source>What the fits predict at one x. Their spread is the variance, and the gap between their mean and the truth is the bias.

Try dragging the probe toward an end.</source>
        <translation>Lo que predicen los ajustes en un valor de x. Su dispersión es la varianza, y la diferencia entre su media y la verdad es el sesgo.

Prueba a arrastrar la sonda hacia un extremo.</translation>
    </message>
    <message>
        <source>variance</source>
        <translation>varianza</translation>
    </message>
    <message>
        <source>One model, many resamples of whole groups</source>
        <translation>Un modelo, muchas remuestras de grupos enteros</translation>
    </message>
    <message>
        <source>One model, many resamples of blocks of time</source>
        <translation>Un modelo, muchas remuestras de bloques de tiempo</translation>
    </message>
    <message>
        <source>One model, many bootstrap resamples</source>
        <translation>Un modelo, muchas remuestras bootstrap</translation>
    </message>
    <message>
        <source>bias² + noise</source>
        <translation>sesgo² + ruido</translation>
    </message>
    <message>
        <source>bias²</source>
        <translation>sesgo²</translation>
    </message>
    <message>
        <source>The other inputs are held at their means.</source>
        <translation>Las demás entradas se fijan en sus medias.</translation>
    </message>
    <message>
        <source>y without the effect of v</source>
        <translation>y sin el efecto de v</translation>
    </message>
    <message>
        <source>last data set</source>
        <translation>último conjunto</translation>
    </message>
    <message>
        <source>Bootstrap variance</source>
        <translation>Varianza bootstrap</translation>
    </message>
    <message>
        <source>The bias at each x cannot be shown without the true function.</source>
        <translation>Sin la función verdadera no se puede mostrar el sesgo en cada x.</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>ruido</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>error cuadrático</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>ajustes</translation>
    </message>
    <message>
        <source>prediction at %1</source>
        <translation>predicción en %1</translation>
    </message>
    <message>
        <source>resamples</source>
        <translation>remuestras</translation>
    </message>
    <message>
        <source>data sets</source>
        <translation>conjuntos de datos</translation>
    </message>
    <message>
        <source>Bias², variance and their total with the noise, against %1</source>
        <extracomment>%1 is what is varied, such as “degree” or “λ”.</extracomment>
        <translation>Sesgo², varianza y su total con el ruido, según %1</translation>
    </message>
    <message>
        <source>Error against complexity, by bootstrap</source>
        <translation>Error según la complejidad, por bootstrap</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>exact bias²</source>
        <translation>sesgo² exacto</translation>
    </message>
    <message>
        <source>exact variance</source>
        <translation>varianza exacta</translation>
    </message>
    <message>
        <source>exact total</source>
        <translation>total exacto</translation>
    </message>
    <message>
        <source>This is double descent: the expected test error peaks at degree %1, where it is %2, and then falls again.</source>
        <translation>Esto es el doble descenso: el error de prueba esperado alcanza un pico en el grado %1, donde vale %2, y luego vuelve a bajar.</translation>
    </message>
    <message>
        <source>Without test rows, the bootstrap can show only the variance.</source>
        <translation>Sin filas de prueba, el bootstrap solo puede mostrar la varianza.</translation>
    </message>
    <message>
        <source>By the bootstrap, variance makes up %1 of the expected test error.</source>
        <translation>Según el bootstrap, la varianza supone el %1 del error de prueba esperado.</translation>
    </message>
    <message>
        <source>Your data set is lucky: its test error is %1, and the mean over all data sets is %2.</source>
        <translation>Tu conjunto de datos ha tenido suerte: su error de prueba es %1, y la media de todos los conjuntos es %2.</translation>
    </message>
    <message>
        <source>Your data set is unlucky: its test error is %1, and the mean over all data sets is %2.</source>
        <translation>Tu conjunto de datos ha tenido mala suerte: su error de prueba es %1, y la media de todos los conjuntos es %2.</translation>
    </message>
    <message>
        <source>An input that the model cannot see causes %1 of the noise.</source>
        <translation>Una entrada que el modelo no ve causa el %1 del ruido.</translation>
    </message>
    <message>
        <source>Over many data sets, the variance is %1.</source>
        <translation>Con muchos conjuntos de datos, la varianza es %1.</translation>
    </message>
    <message>
        <source>Over many data sets, bias² and variance are both %1.</source>
        <translation>Con muchos conjuntos de datos, tanto el sesgo² como la varianza valen %1.</translation>
    </message>
    <message>
        <source>Over many data sets, bias² is %1, but the variance is larger still, at %2.</source>
        <translation>Con muchos conjuntos de datos, el sesgo² es %1, pero la varianza es aún mayor: %2.</translation>
    </message>
    <message>
        <source>Over many data sets, the variance (%2) is larger than bias² (%1).</source>
        <translation>Con muchos conjuntos de datos, la varianza (%2) es mayor que el sesgo² (%1).</translation>
    </message>
    <message>
        <source>Over many data sets, bias² (%1) is larger than the variance (%2).</source>
        <translation>Con muchos conjuntos de datos, el sesgo² (%1) es mayor que la varianza (%2).</translation>
    </message>
    <message>
        <source>Yet bias² (%1) is larger than the variance (%2). All the data sets share their inputs, so an error that these inputs cause counts as bias.</source>
        <translation>Aun así, el sesgo² (%1) es mayor que la varianza (%2). Todos los conjuntos de datos comparten sus entradas, así que el error que causan esas entradas cuenta como sesgo.</translation>
    </message>
    <message>
        <source>Yet over many data sets, bias² (%1) is larger than the variance (%2).</source>
        <translation>Aun así, con muchos conjuntos de datos, el sesgo² (%1) es mayor que la varianza (%2).</translation>
    </message>
    <message>
        <source>Draw one more data set</source>
        <translation>Generar un conjunto más</translation>
    </message>
    <message>
        <source>Start again from two</source>
        <translation>Volver a empezar con dos</translation>
    </message>
    <message>
        <source>Bias²</source>
        <translation>Sesgo²</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>se desconoce</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianza</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Expected test MSE</source>
        <translation>ECM de prueba esperado</translation>
    </message>
    <message>
        <source>Bias² + noise</source>
        <translation>Sesgo² + ruido</translation>
    </message>
    <message>
        <source>Drag the probe or the marker</source>
        <translation>Arrastra la sonda o el marcador</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>predicción</translation>
    </message>
    <message>
        <source>class %1: %2</source>
        <translation>clase %1: %2</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>probabilidad</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntuación</translation>
    </message>
    <message>
        <source>class %1 at %2</source>
        <extracomment>%1 is a class, and %2 the inputs’ values.</extracomment>
        <translation>clase %1 en %2</translation>
    </message>
    <message>
        <source>Sign beside logistic</source>
        <translation>Signo junto a logística</translation>
    </message>
    <message>
        <source>Draws the other one’s boundary in grey.</source>
        <translation>Dibuja en gris la frontera del otro clasificador.</translation>
    </message>
    <message>
        <source>For more than two classes, classifier.kind=logistic is softmax.</source>
        <translation>Con más de dos clases, classifier.kind=logistic es softmax.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendizaje</translation>
    </message>
    <message>
        <source>One classifier: weights, probabilities and errors</source>
        <translation>Un clasificador: pesos, probabilidades y errores</translation>
    </message>
    <message>
        <source>Classes and their probabilities at given inputs</source>
        <translation>Las clases y sus probabilidades en las entradas dadas</translation>
    </message>
    <message>
        <source>The decision boundary</source>
        <translation>La frontera de decisión</translation>
    </message>
    <message>
        <source>The colour is the predicted class, and its depth the probability. The boundary is where two scores w·φ(x) are equal: it is straight in the features, and bends only because they do. Pale points are test points.

Try painting a few points of one class into another.</source>
        <translation>El color es la clase predicha, y su intensidad, la probabilidad. La frontera está donde dos puntuaciones w·φ(x) son iguales: es recta en las características, y solo se curva porque ellas lo hacen. Los puntos pálidos son puntos de prueba.

Prueba a pintar unos puntos de una clase dentro de otra.</translation>
    </message>
    <message>
        <source>The error rate (the share of mistakes), or the log loss, of each model on training and test rows.

Try the log loss: it punishes confident mistakes long before their number grows.</source>
        <translation>La tasa de error (la proporción de fallos), o la pérdida logarítmica, de cada modelo en las filas de entrenamiento y de prueba.

Prueba la pérdida logarítmica: castiga los fallos cometidos con mucha seguridad bastante antes de que aumente su número.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>The likelihood is the product of the probabilities given to the true classes. It shrinks with every row, so its logarithm is used.

Try one wrong point deep inside another class.</source>
        <translation>La verosimilitud es el producto de las probabilidades dadas a las clases verdaderas. Disminuye con cada fila, por eso se usa su logaritmo.

Prueba a poner un punto equivocado muy dentro de otra clase.</translation>
    </message>
    <message>
        <source>The logistic curve</source>
        <translation>La curva logística</translation>
    </message>
    <message>
        <source>p = 1 / (1 + e⁻ˢ), with each training point at its score s. With more than two classes, s is the log-odds of the point’s own class, so mistakes lie on the left.

Try raising λ.</source>
        <translation>p = 1 / (1 + e⁻ˢ), con cada punto de entrenamiento en su puntuación s. Con más de dos clases, s es el logit de la clase del propio punto, así que los fallos quedan a la izquierda.

Prueba a subir λ.</translation>
    </message>
    <message>
        <source>The weight of each feature; for several classes, a bar for each.

Try the lasso.</source>
        <translation>El peso de cada característica; con varias clases, una barra por clase.

Prueba el lasso.</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>How many rows of each true class got each prediction. The diagonal is right.

Try more overlap.</source>
        <translation>Cuántas filas de cada clase verdadera recibieron cada predicción. La diagonal son los aciertos.

Prueba con más solapamiento.</translation>
    </message>
    <message>
        <source>The predicted class at the inputs that you name, and the probability of each class.

Try a place on the boundary.</source>
        <translation>La clase predicha en las entradas que indiques, y la probabilidad de cada clase.

Prueba un lugar de la frontera.</translation>
    </message>
    <message>
        <source>Training error rate</source>
        <translation>Tasa de error, entrenamiento</translation>
    </message>
    <message>
        <source>Test error rate</source>
        <translation>Tasa de error, prueba</translation>
    </message>
    <message>
        <source>Test log loss</source>
        <translation>Pérdida log., prueba</translation>
    </message>
    <message>
        <source>Drag the marker</source>
        <translation>Arrastra el marcador</translation>
    </message>
    <message>
        <source>Drag to paint or move points · right-click to remove</source>
        <translation>Arrastra para pintar o mover puntos · clic derecho para quitar</translation>
    </message>
    <message>
        <source>the highest wₖ·φ wins</source>
        <translation>gana el mayor wₖ·φ</translation>
    </message>
    <message>
        <source>For more than two classes, logistic regression is softmax.</source>
        <translation>Con más de dos clases, la regresión logística es softmax.</translation>
    </message>
    <message>
        <source>logistic</source>
        <translation>logística</translation>
    </message>
    <message>
        <source>least squares</source>
        <translation>mínimos cuadrados</translation>
    </message>
    <message>
        <source>The decision boundary of %1</source>
        <extracomment>%1 is a model, such as “degree 3” or “cubic spline, 4 knots”.</extracomment>
        <translation>La frontera de decisión: %1</translation>
    </message>
    <message>
        <source>Least squares makes more mistakes</source>
        <translation>Mínimos cuadrados falla más</translation>
    </message>
    <message>
        <source>Its loss also grows for points far on the correct side. It gets %1 of the training points wrong, and logistic regression %2.</source>
        <translation>Su pérdida también crece con los puntos que están muy lejos en el lado correcto. Falla en el %1 de los puntos de entrenamiento, y la regresión logística, en el %2.</translation>
    </message>
    <message>
        <source>Brightness gives the class away in the training photos, but not in the test photos.</source>
        <translation>El brillo delata la clase en las fotos de entrenamiento, pero no en las de prueba.</translation>
    </message>
    <message>
        <source>Larger weights always lower its training loss, so they grow without end.</source>
        <translation>Unos pesos mayores siempre reducen su pérdida de entrenamiento, así que crecen sin fin.</translation>
    </message>
    <message>
        <source>score of own class</source>
        <translation>puntuación de su clase</translation>
    </message>
    <message>
        <source>own class</source>
        <translation>su clase</translation>
    </message>
    <message>
        <source>p(%1)</source>
        <translation>p(%1)</translation>
    </message>
    <message>
        <source>says %1</source>
        <translation>dice %1</translation>
    </message>
    <message>
        <source>logistic curve</source>
        <translation>curva logística</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>signo</translation>
    </message>
    <message>
        <source>The sign</source>
        <translation>El signo</translation>
    </message>
    <message>
        <source>Confusion matrix, test</source>
        <translation>Matriz de confusión, prueba</translation>
    </message>
    <message>
        <source>Confusion matrix, training</source>
        <translation>Matriz de confusión, entrenamiento</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>predicha</translation>
    </message>
    <message>
        <source>true</source>
        <translation>verdadera</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>conteos</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>medida</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>fallos</translation>
    </message>
    <message>
        <source>log-likelihood</source>
        <translation>log-verosimilitud</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>Candidate coins</source>
        <translation>Monedas candidatas</translation>
    </message>
    <message>
        <source>How many fair coins are tried as predictors of the target coin.</source>
        <translation>Cuántas monedas equilibradas se prueban como predictoras de la moneda objetivo.</translation>
    </message>
    <message>
        <source>Flips seen</source>
        <translation>Lanzamientos vistos</translation>
    </message>
    <message>
        <source>On how many flips the best candidate is chosen.</source>
        <translation>Con cuántos lanzamientos se elige la mejor candidata.</translation>
    </message>
    <message>
        <source>Coincidence</source>
        <translation>Casualidad</translation>
    </message>
    <message>
        <source>Many inputs</source>
        <translation>Muchas entradas</translation>
    </message>
    <message>
        <source>How well fair coins seem to predict another</source>
        <translation>Lo bien que unas monedas equilibradas parecen predecir otra</translation>
    </message>
    <message>
        <source>The flips seen</source>
        <translation>Los lanzamientos vistos</translation>
    </message>
    <message>
        <source>The target coin above the best candidate: dark is heads. A guess is right when they agree, or, for a candidate that is reversed, when they differ. At most the first 100 flips are drawn.

Try one candidate, and press New data a few times.</source>
        <translation>La moneda objetivo, encima de la mejor candidata: oscuro es cara. Hay acierto cuando coinciden o, si la candidata está invertida, cuando difieren. Se dibujan como máximo los primeros 100 lanzamientos.

Prueba con una sola candidata y pulsa Datos nuevos varias veces.</translation>
    </message>
    <message>
        <source>New flips</source>
        <translation>Lanzamientos nuevos</translation>
    </message>
    <message>
        <source>The same two coins and the same rule, on the first of 1,000 new flips. They are independent, so P(right) = ½.

Try more candidates: nothing improves here.</source>
        <translation>Las mismas dos monedas y la misma regla, en los primeros de 1000 lanzamientos nuevos. Son independientes, así que P(acierto) = ½.

Prueba con más candidatas: aquí nada mejora.</translation>
    </message>
    <message>
        <source>Accuracy by chance</source>
        <translation>Aciertos por azar</translation>
    </message>
    <message>
        <source>The accuracy of each candidate on the flips seen, and what the binomial distribution expects. A coin that mostly disagrees with the target is reversed, so none is below 50%.

Try fewer flips, and watch the tail grow.</source>
        <translation>El porcentaje de aciertos de cada candidata en los lanzamientos vistos, y lo que espera la distribución binomial. Una moneda que discrepa de la moneda objetivo la mayoría de las veces se invierte, así que ninguna baja del 50%.

Prueba con menos lanzamientos y observa cómo crece la cola.</translation>
    </message>
    <message>
        <source>The best of many</source>
        <translation>La mejor de muchas</translation>
    </message>
    <message>
        <source>The accuracy of the candidate that did best on the flips seen. With K candidates and n flips it is roughly ½ + √(ln K / 2n); the dashed line is the exact expectation.

Try dragging the marker to the right.</source>
        <translation>El porcentaje de aciertos de la mejor candidata en los lanzamientos vistos. Con K candidatas y n lanzamientos es aproximadamente ½ + √(ln K / 2n); la línea discontinua es el valor esperado exacto.

Prueba a arrastrar el marcador hacia la derecha.</translation>
    </message>
    <message>
        <source>Accuracy, flips seen</source>
        <translation>Aciertos, lanz. vistos</translation>
    </message>
    <message>
        <source>Accuracy, new flips</source>
        <translation>Aciertos, lanz. nuevos</translation>
    </message>
    <message>
        <source>Drag the marker to try more or fewer coins</source>
        <translation>Arrastra el marcador para probar más o menos monedas</translation>
    </message>
    <message>
        <source>The other coin predicts %1 of the flips seen, and %2 of new flips.</source>
        <translation>La otra moneda predice el %1 de los lanzamientos vistos y el %2 de los nuevos.</translation>
    </message>
    <message>
        <source>The best coin predicts %1 of the flips seen, and %2 of new flips.</source>
        <translation>La mejor moneda predice el %1 de los lanzamientos vistos y el %2 de los nuevos.</translation>
    </message>
    <message>
        <source>No pattern to find</source>
        <translation>No hay ningún patrón</translation>
    </message>
    <message>
        <source>All the coins are fair, so any difference from 50% is chance.</source>
        <translation>Todas las monedas están equilibradas, así que cualquier diferencia con el 50% es azar.</translation>
    </message>
    <message>
        <source>The flips seen: %1 of %2 right</source>
        <translation>Lanzamientos vistos: acierta %1 de %2</translation>
    </message>
    <message>
        <source>New flips: %1 of %2 right</source>
        <translation>Lanzamientos nuevos: acierta %1 de %2</translation>
    </message>
    <message>
        <source>flip  (dark is heads; the guess is coin %1, reversed)</source>
        <translation>lanzamiento  (oscuro es cara; predice la moneda %1, invertida)</translation>
    </message>
    <message>
        <source>flip  (dark is heads; the guess is coin %1)</source>
        <translation>lanzamiento  (oscuro es cara; predice la moneda %1)</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>moneda</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>predicción</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>monedas</translation>
    </message>
    <message>
        <source>binomial</source>
        <translation>binomial</translation>
    </message>
    <message>
        <source>accuracy on the flips seen (%)</source>
        <translation>aciertos en los lanzamientos vistos (%)</translation>
    </message>
    <message>
        <source>candidate coins</source>
        <translation>monedas candidatas</translation>
    </message>
    <message>
        <source>best</source>
        <translation>la mejor</translation>
    </message>
    <message>
        <source>flips seen</source>
        <translation>lanzamientos vistos</translation>
    </message>
    <message>
        <source>new flips</source>
        <translation>lanzamientos nuevos</translation>
    </message>
    <message>
        <source>expected by chance</source>
        <translation>esperado por azar</translation>
    </message>
    <message>
        <source>accuracy (%)</source>
        <translation>aciertos (%)</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>azar</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Validate on one part of the rows, on k parts in turn, or on each row.</source>
        <translation>Validar con una parte de las filas, con k partes por turnos o con cada fila.</translation>
    </message>
    <message>
        <source>Hold-out</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>k-fold</source>
        <translation>k pliegues</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <translation>Dejar uno fuera</translation>
    </message>
    <message>
        <source>Folds k</source>
        <translation>Pliegues k</translation>
    </message>
    <message>
        <source>How many parts, up to the number of training rows, groups or times.</source>
        <translation>Cuántas partes, como máximo el número de filas de entrenamiento, de grupos o de instantes.</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>Parte de validación</translation>
    </message>
    <message>
        <source>The share of the training rows that is held out.</source>
        <translation>La proporción de las filas de entrenamiento que se reserva.</translation>
    </message>
    <message>
        <source>Show fold</source>
        <translation>Mostrar pliegue</translation>
    </message>
    <message>
        <source>The fold that is drawn large. 0 draws them all.</source>
        <translation>El pliegue que se dibuja en grande. Con 0 se dibujan todos.</translation>
    </message>
    <message>
        <source>Cheat: choose on the test set</source>
        <translation>Trampa: elegir con la prueba</translation>
    </message>
    <message>
        <source>Picks the model with the lowest error on a small test set, and measures how far too optimistic that error is.</source>
        <translation>Elige el modelo con el menor error en un conjunto de prueba pequeño, y mide cuánto peca de optimista ese error.</translation>
    </message>
    <message>
        <source>Test points peeked at</source>
        <translation>Puntos de prueba espiados</translation>
    </message>
    <message>
        <source>The size of the test set that the cheat chooses on.</source>
        <translation>El tamaño del conjunto de prueba con el que se elige al hacer trampa.</translation>
    </message>
    <message>
        <source>Repeats on new data</source>
        <translation>Repeticiones con datos nuevos</translation>
    </message>
    <message>
        <source>On how many new data sets the whole choice is made again.</source>
        <translation>Con cuántos conjuntos de datos nuevos se repite toda la elección.</translation>
    </message>
    <message>
        <source>Test set revealed</source>
        <translation>Conjunto de prueba revelado</translation>
    </message>
    <message>
        <source>Whether the test set is shown.</source>
        <translation>Si se muestra el conjunto de prueba.</translation>
    </message>
    <message>
        <source>Looks at the test set</source>
        <translation>Vistazos al conjunto de prueba</translation>
    </message>
    <message>
        <source>How often this test set has been looked at.</source>
        <translation>Cuántas veces se ha mirado este conjunto de prueba.</translation>
    </message>
    <message>
        <source>cv.choose_on_test changes only the lab: this analysis never looks at the test rows.</source>
        <translation>cv.choose_on_test solo cambia el laboratorio: este análisis nunca mira las filas de prueba.</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Cures</source>
        <translation>Remedios</translation>
    </message>
    <message>
        <source>Validation error along the sweep, and what it chooses</source>
        <translation>El error de validación a lo largo del barrido, y el modelo que elige</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>validación</translation>
    </message>
    <message>
        <source>validation residuals</source>
        <translation>residuos de validación</translation>
    </message>
    <message>
        <source>The fit to all rows at %1</source>
        <extracomment>%1 is a model, such as “degree 3” or “cubic spline, 4 knots”.</extracomment>
        <translation>El ajuste a todas las filas con %1</translation>
    </message>
    <message>
        <source>on all rows</source>
        <translation>con todas las filas</translation>
    </message>
    <message>
        <source>each fold</source>
        <translation>cada pliegue</translation>
    </message>
    <message>
        <source>fold %1</source>
        <translation>pliegue %1</translation>
    </message>
    <message>
        <source>The fits at %1</source>
        <extracomment>%1 is a model, such as “degree 3” or “cubic spline, 4 knots”.</extracomment>
        <translation>Los ajustes con %1</translation>
    </message>
    <message>
        <source>rows, grouped by %1</source>
        <translation>filas, agrupadas por %1</translation>
    </message>
    <message>
        <source>%1 of the rows, grouped by %2</source>
        <translation>%1 de las filas, agrupadas por %2</translation>
    </message>
    <message>
        <source>rows, in order of %1</source>
        <translation>filas, ordenadas por %1</translation>
    </message>
    <message>
        <source>%1 of the rows, in order of %2</source>
        <translation>%1 de las filas, ordenadas por %2</translation>
    </message>
    <message>
        <source>the first %1 rows, in order of %2</source>
        <translation>las primeras %1 filas, ordenadas por %2</translation>
    </message>
    <message>
        <source>fold</source>
        <translation>pliegue</translation>
    </message>
    <message>
        <source>Validation error %1</source>
        <translation>Error de validación %1</translation>
    </message>
    <message>
        <source>Fold %1: validation error %2</source>
        <translation>Pliegue %1: error de validación %2</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>Pliegue %1</translation>
    </message>
    <message>
        <source>Each fold’s fit and its validation error</source>
        <translation>El ajuste de cada pliegue y su error de validación</translation>
    </message>
    <message>
        <source>The curve is fitted to the discs, and validated on the squares.</source>
        <translation>La curva se ajusta a los círculos y se valida con los cuadrados.</translation>
    </message>
    <message>
        <source>Fold %1: %2</source>
        <translation>Pliegue %1: %2</translation>
    </message>
    <message>
        <source>peeked at</source>
        <translation>espiados</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>El ajuste</translation>
    </message>
    <message>
        <source>The present model, and the few test points that choose the winner.

Try new data, and see how the winner changes.</source>
        <translation>El modelo actual y los pocos puntos de prueba que eligen al ganador.

Prueba con datos nuevos y mira cómo cambia el ganador.</translation>
    </message>
    <message>
        <source>Each model’s error on the few test points that were peeked at, and on many fresh ones. The lowest point of a noisy curve is partly luck.

Try new data.</source>
        <translation>El error de cada modelo en los pocos puntos de prueba espiados y en muchos puntos nuevos. El mínimo de una curva con ruido se debe en parte a la suerte.

Prueba con datos nuevos.</translation>
    </message>
    <message>
        <source>Choosing a model by its test error</source>
        <translation>Elegir un modelo por su error de prueba</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>ganador</translation>
    </message>
    <message>
        <source>The best score of many is too optimistic</source>
        <translation>El mejor de muchos resultados es demasiado optimista</translation>
    </message>
    <message>
        <source>This time the score is not too optimistic</source>
        <translation>Esta vez el resultado no es demasiado optimista</translation>
    </message>
    <message>
        <source>The winner, %1, has an MSE of %2 on the test set and %3 on fresh data.</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>El ganador, %1, tiene un ECM de %2 en el conjunto de prueba y de %3 con datos nuevos.</translation>
    </message>
    <message>
        <source>Over the repeats, the winner’s median MSE is %1 on the test set and %2 on fresh data.</source>
        <translation>En las repeticiones, la mediana del ECM del ganador es %1 en el conjunto de prueba y %2 con datos nuevos.</translation>
    </message>
    <message>
        <source>MSE when chosen</source>
        <translation>ECM al elegirlo</translation>
    </message>
    <message>
        <source>MSE on fresh data</source>
        <translation>ECM con datos nuevos</translation>
    </message>
    <message>
        <source>On average, the lowest of many noisy scores is too low.</source>
        <translation>En promedio, el más bajo de muchos resultados con ruido es demasiado bajo.</translation>
    </message>
    <message>
        <source>Use the winner: %1</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>Usar el ganador: %1</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>elegido</translation>
    </message>
    <message>
        <source>times chosen</source>
        <translation>veces elegido</translation>
    </message>
    <message>
        <source>both the same</source>
        <translation>ambos iguales</translation>
    </message>
    <message>
        <source>winners</source>
        <translation>ganadores</translation>
    </message>
    <message>
        <source>Repeating needs generated numbers</source>
        <translation>Repetir requiere datos generados</translation>
    </message>
    <message>
        <source>Clear the repeats</source>
        <translation>Borrar las repeticiones</translation>
    </message>
    <message>
        <source>Repeat on new data</source>
        <translation>Repetir con datos nuevos</translation>
    </message>
    <message>
        <source>Each fold is predicted by a fit to the rows before it.</source>
        <translation>Cada pliegue se predice con un ajuste a las filas anteriores.</translation>
    </message>
    <message>
        <source>Each row is predicted by a fit that left out its whole group.</source>
        <translation>Cada fila se predice con un ajuste que dejó fuera todo su grupo.</translation>
    </message>
    <message>
        <source>Every fold has its share of each class.</source>
        <translation>Cada pliegue tiene su parte de cada clase.</translation>
    </message>
    <message>
        <source>The validation error is the MSE: the mean of (y − ŷ)², with each ŷ from a fit that left that row out.</source>
        <translation>El error de validación es el ECM: la media de (y − ŷ)², donde cada ŷ viene de un ajuste que dejó fuera esa fila.</translation>
    </message>
    <message>
        <source>± standard error</source>
        <translation>± error estándar</translation>
    </message>
    <message>
        <source>Validation error against %1</source>
        <extracomment>%1 is what is varied, such as “degree” or “λ”.</extracomment>
        <translation>Error de validación según %1</translation>
    </message>
    <message>
        <source>The bars reach one standard error up and down.</source>
        <translation>Las barras abarcan un error estándar hacia arriba y otro hacia abajo.</translation>
    </message>
    <message>
        <source>The band reaches one standard error up and down.</source>
        <translation>La banda abarca un error estándar hacia arriba y otro hacia abajo.</translation>
    </message>
    <message>
        <source>lowest + one standard error</source>
        <translation>mínimo + un error estándar</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>mínimo</translation>
    </message>
    <message>
        <source>simplest within a standard error</source>
        <translation>el más simple a un error estándar</translation>
    </message>
    <message>
        <source>Validation picks %1</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>La validación elige %1</translation>
    </message>
    <message>
        <source>It has the lowest validation error on the curve, %1.</source>
        <translation>Tiene el menor error de validación de la curva, %1.</translation>
    </message>
    <message>
        <source>A tie between %1 and %2</source>
        <extracomment>Both are values of what is varied, such as “degree 3”.</extracomment>
        <translation>Empate entre %1 y %2</translation>
    </message>
    <message>
        <source>Both have a validation error of %1, and %2 is the simpler.</source>
        <translation>Ambos tienen un error de validación de %1, y el más simple es %2.</translation>
    </message>
    <message>
        <source>All have a validation error of %1, and %2 is the simplest.</source>
        <translation>Todos tienen un error de validación de %1, y el más simple es %2.</translation>
    </message>
    <message>
        <source>There is no standard error, so the choice may be chance.</source>
        <translation>No hay error estándar, así que la elección puede deberse al azar.</translation>
    </message>
    <message>
        <source>No other model comes within one standard error.</source>
        <translation>Ningún otro modelo queda a menos de un error estándar.</translation>
    </message>
    <message>
        <source>With %1 the test error is %2, which is the lowest too.</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>Con %1, el error de prueba es %2, que también es el mínimo.</translation>
    </message>
    <message>
        <source>With %1 the test error is %2. The lowest test error is %3, with %4.</source>
        <extracomment>%1 and %4 are values of what is varied, such as “degree 3”.</extracomment>
        <translation>Con %1, el error de prueba es %2. El menor error de prueba es %3, con %4.</translation>
    </message>
    <message>
        <source>Infinite log loss</source>
        <translation>Pérdida logarítmica infinita</translation>
    </message>
    <message>
        <source>A class is missing from one fold’s training rows, so it gets probability 0 there.</source>
        <translation>Falta una clase en las filas de entrenamiento de un pliegue, así que allí recibe probabilidad 0.</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>No se puede elegir</translation>
    </message>
    <message>
        <source>The validation errors are too large to compare.</source>
        <translation>Los errores de validación son demasiado grandes para compararlos.</translation>
    </message>
    <message>
        <source>Your own model is not on the curve, and its validation error is lower still.</source>
        <translation>Tu modelo no está en la curva, y su error de validación es aún menor.</translation>
    </message>
    <message>
        <source>With %1 the weights are huge, so the model may do well only by accident.</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>Con %1 los pesos son enormes, así que puede que el modelo funcione bien solo por casualidad.</translation>
    </message>
    <message>
        <source>After several looks, the test set is no longer a fair test.</source>
        <translation>Después de varios vistazos, el conjunto de prueba ya no es una prueba imparcial.</translation>
    </message>
    <message>
        <source>Use the lowest: %1</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>Usar el mínimo: %1</translation>
    </message>
    <message>
        <source>Use the simplest: %1</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>Usar el más simple: %1</translation>
    </message>
    <message>
        <source>Seal the test set</source>
        <translation>Sellar el conjunto de prueba</translation>
    </message>
    <message>
        <source>Reveal the test set</source>
        <translation>Revelar el conjunto de prueba</translation>
    </message>
    <message>
        <source>Validation MSE, %1</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>ECM de validación, %1</translation>
    </message>
    <message>
        <source>Validation error rate, %1</source>
        <translation>Tasa de error de validación, %1</translation>
    </message>
    <message>
        <source>Validation log loss, %1</source>
        <translation>Pérdida log. de validación, %1</translation>
    </message>
    <message>
        <source>Test MSE, %1</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>ECM de prueba, %1</translation>
    </message>
    <message>
        <source>Test error rate, %1</source>
        <translation>Tasa de error de prueba, %1</translation>
    </message>
    <message>
        <source>Test log loss, %1</source>
        <translation>Pérdida log. de prueba, %1</translation>
    </message>
    <message>
        <source>sealed</source>
        <translation>sellado</translation>
    </message>
    <message>
        <source>Drag the marker · click a fold</source>
        <translation>Arrastra el marcador · haz clic en un pliegue</translation>
    </message>
    <message>
        <source>Each row is predicted by a fit that never saw it, and the errors are pooled. The bars are one standard error. The one-standard-error rule takes the simplest model that is within that of the best.

Try new data: does the choice stay?</source>
        <translation>Cada fila se predice con un ajuste que nunca la vio, y se juntan todos los errores. Las barras son un error estándar. La regla de un error estándar toma el modelo más simple que no se aleja del mejor más que eso.

Prueba con datos nuevos: ¿se mantiene la elección?</translation>
    </message>
    <message>
        <source>The folds’ fits</source>
        <translation>Los ajustes de los pliegues</translation>
    </message>
    <message>
        <source>The present model, fitted without one fold and scored on it. Scaling and centres come from the rows that train.

Try playing through the folds at a high degree.</source>
        <translation>El modelo actual, ajustado sin un pliegue y evaluado en él. El escalado y los centros salen de las filas que entrenan.

Prueba a recorrer los pliegues con un grado alto.</translation>
    </message>
    <message>
        <source>Which rows train and which validate</source>
        <translation>Qué filas entrenan y cuáles validan</translation>
    </message>
    <message>
        <source>One line for each fit: which rows train it and which validate it. The test rows take no part.

Try clicking a line.</source>
        <translation>Una línea por cada ajuste: qué filas lo entrenan y cuáles lo validan. Las filas de prueba no intervienen.

Prueba a hacer clic en una línea.</translation>
    </message>
    <message>
        <source>Each fold</source>
        <translation>Cada pliegue</translation>
    </message>
    <message>
        <source>One fold’s own fit, and its error on the rows that it left out.

Try clicking it to see it large.</source>
        <translation>El ajuste de un pliegue, y su error en las filas que dejó fuera.

Prueba a hacer clic en él para verlo en grande.</translation>
    </message>
    <message>
        <source>What gets chosen</source>
        <translation>Qué se elige</translation>
    </message>
    <message>
        <source>The whole choice, made again on new data sets. Validation finds a good model, but not always the true one.

Try more points or less noise.</source>
        <translation>Toda la elección, repetida con nuevos conjuntos de datos. La validación encuentra un buen modelo, pero no siempre el verdadero.

Prueba con más puntos o menos ruido.</translation>
    </message>
    <message>
        <source>Error when chosen, and on fresh data</source>
        <translation>Error al elegir y con datos nuevos</translation>
    </message>
    <message>
        <source>One point for each repeat. A model that wins on some rows was partly lucky on them, so its score there is too optimistic, and most points lie above the line.

Try a larger test set.</source>
        <translation>Un punto por cada repetición. Un modelo que gana en unas filas tuvo algo de suerte con ellas, así que su resultado ahí es demasiado optimista, y la mayoría de los puntos quedan por encima de la línea.

Prueba con un conjunto de prueba más grande.</translation>
    </message>
    <message>
        <source>A count has no gradient, so for descent model.penalty must be none, l2 or l1.</source>
        <translation>Un conteo no tiene gradiente, así que para el descenso model.penalty debe ser none, l2 o l1.</translation>
    </message>
    <message>
        <source>For descent model.loss must be squared, or task must be classification for logistic loss.</source>
        <translation>Para el descenso, model.loss debe ser squared, o task debe ser classification para usar la pérdida logística.</translation>
    </message>
    <message>
        <source>Descent on logistic loss needs two classes, but “%1” has %2.</source>
        <translation>El descenso con pérdida logística necesita dos clases, pero «%1» tiene %2.</translation>
    </message>
    <message>
        <source>Descent is limited to %1 points × weights. Lower data.n or model.degree.</source>
        <translation>El descenso está limitado a %1 puntos × pesos. Reduce data.n o model.degree.</translation>
    </message>
    <message>
        <source>The features of these inputs are too large to descend on. Set model.scaling to range.</source>
        <translation>Las características de estas entradas son demasiado grandes para el descenso. Pon model.scaling en range.</translation>
    </message>
    <message>
        <source>Descent is limited to %1 steps × weights, and %2 steps × weights × points. Lower descent.steps.</source>
        <translation>El descenso está limitado a %1 pasos × pesos y a %2 pasos × pesos × puntos. Reduce descent.steps.</translation>
    </message>
    <message>
        <source>Step size η</source>
        <translation>Tamaño de paso η</translation>
    </message>
    <message>
        <source>The learning rate: each step moves the weights by η times the gradient.</source>
        <translation>La tasa de aprendizaje: cada paso mueve los pesos η veces el gradiente.</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>En el paso</translation>
    </message>
    <message>
        <source>The step that is shown. Automatic is the last.</source>
        <translation>El paso que se muestra. En automático, el último.</translation>
    </message>
    <message>
        <source>Each step uses</source>
        <translation>Cada paso usa</translation>
    </message>
    <message>
        <source>All rows, the next row, the next batch of rows, or one row drawn at random.</source>
        <translation>Todas las filas, la fila siguiente, el siguiente lote de filas o una fila tomada al azar.</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Todas las filas</translation>
    </message>
    <message>
        <source>The next row</source>
        <translation>La fila siguiente</translation>
    </message>
    <message>
        <source>A batch</source>
        <translation>Un lote</translation>
    </message>
    <message>
        <source>A random row</source>
        <translation>Una fila al azar</translation>
    </message>
    <message>
        <source>Race all four</source>
        <translation>Carrera de los cuatro</translation>
    </message>
    <message>
        <source>Runs every method from the same start, at the same η.</source>
        <translation>Ejecuta todos los métodos desde el mismo inicio y con el mismo η.</translation>
    </message>
    <message>
        <source>Table of the steps</source>
        <translation>Tabla de los pasos</translation>
    </message>
    <message>
        <source>The weights, the gradient and the loss at each step so far, to check by hand.</source>
        <translation>Los pesos, el gradiente y la pérdida en cada paso dado, para comprobarlos a mano.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>How many updates a run makes.</source>
        <translation>Cuántas actualizaciones se hacen en una ejecución.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño del lote</translation>
    </message>
    <message>
        <source>Rows in a batch. The last batch of a pass may be short.</source>
        <translation>Las filas de un lote. El último lote de una pasada puede tener menos.</translation>
    </message>
    <message>
        <source>Plot the loss against</source>
        <translation>Pérdida frente a</translation>
    </message>
    <message>
        <source>Updates made, or rows looked at, which is what they cost.</source>
        <translation>Las actualizaciones hechas, o las filas examinadas, que es lo que cuestan.</translation>
    </message>
    <message>
        <source>Examples seen</source>
        <translation>Ejemplos vistos</translation>
    </message>
    <message>
        <source>Weight on the x axis</source>
        <translation>Peso en el eje x</translation>
    </message>
    <message>
        <source>The weight along the contours’ x axis; 0 is the intercept.</source>
        <translation>El peso del eje x de las curvas de nivel; 0 es el intercepto.</translation>
    </message>
    <message>
        <source>Weight on the y axis</source>
        <translation>Peso en el eje y</translation>
    </message>
    <message>
        <source>The weight along the contours’ y axis.</source>
        <translation>El peso del eje y de las curvas de nivel.</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Empezar en</translation>
    </message>
    <message>
        <source>The first weights, intercept first; the rest are 0.</source>
        <translation>Los pesos iniciales, con el intercepto primero; los demás son 0.</translation>
    </message>
    <message>
        <source>Descent diverged. It is stable with descent.rate up to %1.</source>
        <translation>El descenso divergió. Es estable con descent.rate hasta %1.</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Descenso de gradiente</translation>
    </message>
    <message>
        <source>The weights and loss at each step of gradient descent</source>
        <translation>Los pesos y la pérdida en cada paso del descenso de gradiente</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>La trayectoria</translation>
    </message>
    <message>
        <source>Lines of equal loss over two weights, and the steps w ← w − η · gradient. A full step crosses the lines at right angles; a step on a few rows only does so on average.

Try clicking to start somewhere else.</source>
        <translation>Las curvas de igual pérdida para dos pesos, y los pasos w ← w − η · gradiente. Un paso con todas las filas cruza las curvas en ángulo recto; uno con pocas filas solo lo hace en promedio.

Prueba a hacer clic para empezar en otro lugar.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>El modelo</translation>
    </message>
    <message>
        <source>The model at this step, and the optimum that it is heading for. Rings mark the rows that the last step used, and its gradient is worked out below.

Try one row a step, and check a step by hand.</source>
        <translation>El modelo en este paso y el óptimo al que se dirige. Los anillos marcan las filas que usó el último paso, y debajo se calcula su gradiente.

Prueba con una fila por paso y comprueba un paso a mano.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Training is the mean loss plus λ/N times the penalty; test is the mean loss on new rows.

Try examples seen in a race: that is what the steps cost.</source>
        <translation>La de entrenamiento es la pérdida media más λ/N por la penalización; la de prueba es la pérdida media en filas nuevas.

Prueba los ejemplos vistos en una carrera: eso es lo que cuestan los pasos.</translation>
    </message>
    <message>
        <source>Where the error comes from</source>
        <translation>De dónde viene el error</translation>
    </message>
    <message>
        <source>The loss above the optimum is the search bias. More steps remove the part that comes from stopping early, and a lower η the part that comes from jitter. The error that this basis cannot remove, or representation bias, is the least mean squared distance between the truth and any of its models. Where the truth is not known, the last bar is the whole loss at the optimum.

Try a higher degree.</source>
        <translation>La pérdida por encima del óptimo es el sesgo de búsqueda. Más pasos eliminan la parte que se debe a parar pronto, y un η menor, la que se debe a la fluctuación. El error que esta base no puede eliminar, o sesgo de representación, es la menor distancia cuadrática media entre la verdad y cualquiera de sus modelos. Cuando no se conoce la verdad, la última barra es toda la pérdida en el óptimo.

Prueba un grado más alto.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Rough counts of operations for d weights: N·d for each pass of descent so far, against N·d² + d³ for the formula. Logistic loss has no formula; Newton’s method needs several such solves.

Try many weights and few steps.</source>
        <translation>El número aproximado de operaciones con d pesos: N·d por cada pasada del descenso hasta ahora, frente a N·d² + d³ con la fórmula. La pérdida logística no tiene fórmula; el método de Newton necesita resolver varios sistemas así.

Prueba con muchos pesos y pocos pasos.</translation>
    </message>
    <message>
        <source>The steps</source>
        <translation>Los pasos</translation>
    </message>
    <message>
        <source>A row for each step so far. The gradient is that of the mean loss over the rows that the next step uses, plus λ/N times the penalty. The loss is over all the rows.

Try working out the next row by hand, then press Step.</source>
        <translation>Una fila por cada paso dado. El gradiente es el de la pérdida media en las filas que usa el paso siguiente, más λ/N por la penalización. La pérdida es la de todas las filas.

Prueba a calcular a mano la fila siguiente, y luego pulsa Paso.</translation>
    </message>
    <message>
        <source>The largest stable η is %1.</source>
        <translation>El mayor η estable es %1.</translation>
    </message>
    <message>
        <source>No step can overshoot with η up to %1.</source>
        <translation>Con η hasta %1, ningún paso puede pasarse del mínimo.</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>Diverge</translation>
    </message>
    <message>
        <source>With η = %1 the steps overshoot, so in the end the loss grows.</source>
        <translation>Con η = %1 los pasos se pasan del mínimo, así que la pérdida acaba creciendo.</translation>
    </message>
    <message>
        <source>The test loss was lowest near step %1, where it was %2. Since then it has risen, while the training loss has fallen.</source>
        <translation>La pérdida de prueba fue mínima cerca del paso %1, donde valía %2. Desde entonces ha subido, mientras que la de entrenamiento ha bajado.</translation>
    </message>
    <message>
        <source>No finite optimum</source>
        <translation>No hay óptimo finito</translation>
    </message>
    <message>
        <source>Larger weights always lower the loss, so descent never ends. That is because this model can separate some or all of the training points perfectly.</source>
        <translation>Unos pesos mayores siempre reducen la pérdida, así que el descenso no termina nunca. Se debe a que este modelo puede separar a la perfección algunos de los puntos de entrenamiento, o todos.</translation>
    </message>
    <message>
        <source>Overshooting</source>
        <translation>Se pasa del mínimo</translation>
    </message>
    <message>
        <source>The training loss is higher than at the start.</source>
        <translation>La pérdida de entrenamiento es mayor que al inicio.</translation>
    </message>
    <message>
        <source>Jittering</source>
        <translation>Fluctúa</translation>
    </message>
    <message>
        <source>The steps jitter, so lower η. Each uses only some of the rows, and its gradient is noisy. The training loss is %1 above the lowest possible, and jitter causes %2 of that.</source>
        <translation>Los pasos fluctúan, así que baja η. Cada uno usa solo algunas filas, y su gradiente tiene ruido. La pérdida de entrenamiento está %1 por encima de la mínima posible; la parte debida a la fluctuación es %2.</translation>
    </message>
    <message>
        <source>The steps jitter, so lower η. They keep jumping over the minimum. The training loss is %1 above the lowest possible, and jitter causes %2 of that.</source>
        <translation>Los pasos fluctúan, así que baja η. Saltan una y otra vez por encima del mínimo. La pérdida de entrenamiento está %1 por encima de la mínima posible; la parte debida a la fluctuación es %2.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>En el inicio</translation>
    </message>
    <message>
        <source>Short of the optimum</source>
        <translation>Aún no llega al óptimo</translation>
    </message>
    <message>
        <source>The training loss is %1 above the lowest possible.</source>
        <translation>La pérdida de entrenamiento está %1 por encima de la mínima posible.</translation>
    </message>
    <message>
        <source>Near the optimum</source>
        <translation>Cerca del óptimo</translation>
    </message>
    <message>
        <source>The training loss is almost the lowest possible.</source>
        <translation>La pérdida de entrenamiento es casi la mínima posible.</translation>
    </message>
    <message>
        <source>This basis cannot follow the truth, which adds %1 to the MSE however many steps are taken.</source>
        <translation>Esta base no puede seguir la función verdadera, lo que suma %1 al ECM por muchos pasos que se den.</translation>
    </message>
    <message>
        <source>Lower η to %1</source>
        <translation>Bajar η a %1</translation>
    </message>
    <message>
        <source>Raise η to %1</source>
        <translation>Subir η a %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Training log loss</source>
        <translation>Pérdida log., entrenamiento</translation>
    </message>
    <message>
        <source>Training loss (MSE)</source>
        <translation>Pérdida de entren. (ECM)</translation>
    </message>
    <message>
        <source>Training loss + penalty</source>
        <translation>Pérdida de entren. + penalización</translation>
    </message>
    <message>
        <source>Test loss (MSE)</source>
        <translation>Pérdida de prueba (ECM)</translation>
    </message>
    <message>
        <source>Lowest possible</source>
        <translation>Mínima posible</translation>
    </message>
    <message>
        <source>Stop at step %1</source>
        <translation>Parar en el paso %1</translation>
    </message>
    <message>
        <source>Fitlab has tried this: the training loss goes from %1 to %2.</source>
        <translation>Fitlab lo ha probado: la pérdida de entrenamiento pasa de %1 a %2.</translation>
    </message>
    <message>
        <source>full batch</source>
        <translation>lote completo</translation>
    </message>
    <message>
        <source>incremental</source>
        <translation>incremental</translation>
    </message>
    <message>
        <source>batched</source>
        <translation>por lotes</translation>
    </message>
    <message>
        <source>stochastic</source>
        <translation>estocástico</translation>
    </message>
    <message>
        <source>No step has been taken yet.</source>
        <translation>Aún no se ha dado ningún paso.</translation>
    </message>
    <message>
        <source>Row %1: gradient = %2·φ + the penalty’s gradient = %3 × %4 + the penalty’s gradient = %5</source>
        <translation>Fila %1: gradiente = %2·φ + gradiente de la penalización = %3 × %4 + gradiente de la penalización = %5</translation>
    </message>
    <message>
        <source>Row %1: gradient = %2·φ = %3 × %4 = %5</source>
        <translation>Fila %1: gradiente = %2·φ = %3 × %4 = %5</translation>
    </message>
    <message>
        <source>Rows %1 to %2: gradient = mean of %3·φ + the penalty’s gradient = %4</source>
        <translation>Filas %1 a %2: gradiente = media de %3·φ + gradiente de la penalización = %4</translation>
    </message>
    <message>
        <source>Rows %1 to %2: gradient = mean of %3·φ = %4</source>
        <translation>Filas %1 a %2: gradiente = media de %3·φ = %4</translation>
    </message>
    <message>
        <source>this batch</source>
        <translation>este lote</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>optimum</source>
        <translation>óptimo</translation>
    </message>
    <message>
        <source>This needs a model with two weights.</source>
        <translation>Esto requiere un modelo con dos pesos.</translation>
    </message>
    <message>
        <source>Choose two different weights from 0 to %1.</source>
        <translation>Elige dos pesos distintos entre 0 y %1.</translation>
    </message>
    <message>
        <source>The path of gradient descent</source>
        <translation>La trayectoria del descenso de gradiente</translation>
    </message>
    <message>
        <source>Each ring joins weights of equal loss.</source>
        <translation>Cada anillo une pesos con la misma pérdida.</translation>
    </message>
    <message>
        <source>loss contour</source>
        <translation>curva de nivel de la pérdida</translation>
    </message>
    <message>
        <source>The other weights are held at the optimum.</source>
        <translation>Los demás pesos se fijan en el óptimo.</translation>
    </message>
    <message>
        <source>The other weights are held fixed. The optimum lies far outside this plot.</source>
        <translation>Los demás pesos se mantienen fijos. El óptimo queda muy lejos de este gráfico.</translation>
    </message>
    <message>
        <source>The model at step %1 of gradient descent</source>
        <translation>El modelo en el paso %1 del descenso de gradiente</translation>
    </message>
    <message>
        <source>The model during gradient descent</source>
        <translation>El modelo durante el descenso de gradiente</translation>
    </message>
    <message>
        <source>examples seen</source>
        <translation>ejemplos vistos</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>mean loss</source>
        <translation>pérdida media</translation>
    </message>
    <message>
        <source>diverging</source>
        <translation>divergencia</translation>
    </message>
    <message>
        <source>stopping early</source>
        <translation>parar pronto</translation>
    </message>
    <message>
        <source>the basis</source>
        <translation>la base</translation>
    </message>
    <message>
        <source>basis and noise</source>
        <translation>base y ruido</translation>
    </message>
    <message>
        <source>jitter</source>
        <translation>fluctuación</translation>
    </message>
    <message>
        <source>error from</source>
        <translation>origen del error</translation>
    </message>
    <message>
        <source>method</source>
        <translation>método</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>descenso</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>fórmula</translation>
    </message>
    <message>
        <source>Newton step</source>
        <translation>paso de Newton</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>operaciones</translation>
    </message>
    <message>
        <source>inputs not rescaled</source>
        <translation>entradas sin escalar</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>gradiente</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>pérdida</translation>
    </message>
    <message>
        <source>step %1, row %2</source>
        <translation>paso %1, fila %2</translation>
    </message>
    <message>
        <source>step %1, rows %2–%3</source>
        <translation>paso %1, filas %2–%3</translation>
    </message>
    <message>
        <source>The next weights are these weights − %1 × this gradient.</source>
        <translation>Los pesos siguientes son estos pesos − %1 × este gradiente.</translation>
    </message>
    <message>
        <source>The fit along one input</source>
        <translation>El ajuste según una entrada</translation>
    </message>
    <message>
        <source>The fit along one input, with the others held at typical values.</source>
        <translation>El ajuste a lo largo de una entrada, con las demás fijas en valores típicos.</translation>
    </message>
    <message>
        <source>Along input</source>
        <translation>Según la entrada</translation>
    </message>
    <message>
        <source>Which input that is, from 1, or the last if there are fewer. A column of labels counts once.</source>
        <translation>Qué entrada es, contando desde 1, o la última si hay menos. Una columna de etiquetas cuenta una sola vez.</translation>
    </message>
    <message>
        <source>The prediction as one input changes, while each other input is held at its mean or its commonest label. Each point is moved as if it had those values too, so its gap to the curve is still its residual.

Try another input.</source>
        <translation>La predicción al cambiar una entrada, mientras cada una de las demás se fija en su media o en su etiqueta más frecuente. Cada punto se desplaza como si también tuviera esos valores, así que su distancia a la curva sigue siendo su residuo.

Prueba otra entrada.</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>ojo</translation>
    </message>
    <message>
        <source>term</source>
        <translation>término</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>Not an elephant yet</source>
        <translation>Aún no es un elefante</translation>
    </message>
    <message>
        <source>With these weights the outline is typically %1 units away from the elephant’s.</source>
        <translation>Con estos pesos, la silueta queda a unas %1 unidades de la del elefante.</translation>
    </message>
    <message>
        <source>An elephant</source>
        <translation>Un elefante</translation>
    </message>
    <message>
        <source>It wiggles its trunk</source>
        <translation>Mueve la trompa</translation>
    </message>
    <message>
        <source>Von Neumann’s elephant</source>
        <translation>El elefante de von Neumann</translation>
    </message>
    <message>
        <source>x(t) and y(t) are each a linear model, Σ wⱼ·φⱼ(t), whose features are sines and cosines. The weights are those of Mayer, Khairy and Howard (2010).

Try playing the wiggle.</source>
        <translation>x(t) e y(t) son dos modelos lineales, Σ wⱼ·φⱼ(t), cuyas características son senos y cosenos. Los pesos son los de Mayer, Khairy y Howard (2010).

Prueba a animar el meneo.</translation>
    </message>
    <message>
        <source>The weight wⱼ of each sine and cosine. In pairs they make four complex parameters.

Try dragging a bar.</source>
        <translation>El peso wⱼ de cada seno y coseno. Por parejas forman cuatro parámetros complejos.

Prueba a arrastrar una barra.</translation>
    </message>
    <message>
        <source>Mean squared distance</source>
        <translation>Distancia cuadrática media</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Back to data</source>
        <translation>Volver a los datos</translation>
    </message>
    <message>
        <source>Fit it yourself</source>
        <translation>Ajústalo tú</translation>
    </message>
    <message>
        <source>Set the weights by dragging their bars.</source>
        <translation>Elige los pesos arrastrando sus barras.</translation>
    </message>
    <message>
        <source>Optimum shown</source>
        <translation>Óptimo visible</translation>
    </message>
    <message>
        <source>Whether the best fit is drawn beside your own.</source>
        <translation>Si el mejor ajuste se dibuja junto al tuyo.</translation>
    </message>
    <message>
        <source>Your weights</source>
        <translation>Tus pesos</translation>
    </message>
    <message>
        <source>The weights set by hand, intercept first; the rest are 0.</source>
        <translation>Los pesos elegidos a mano, con el intercepto primero; los demás son 0.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>The gap between each training point and the fit.</source>
        <translation>La diferencia entre cada punto de entrenamiento y el ajuste.</translation>
    </message>
    <message>
        <source>Residuals as squares</source>
        <translation>Residuos como cuadrados</translation>
    </message>
    <message>
        <source>Least squares makes their total area smallest.</source>
        <translation>El método de mínimos cuadrados hace mínima su área total.</translation>
    </message>
    <message>
        <source>Weighted features</source>
        <translation>Características ponderadas</translation>
    </message>
    <message>
        <source>The terms wⱼ·φⱼ(x) that add up to the fit.</source>
        <translation>Los términos wⱼ·φⱼ(x) cuya suma es el ajuste.</translation>
    </message>
    <message>
        <source>Probe of φ(x)</source>
        <translation>Sonda de φ(x)</translation>
    </message>
    <message>
        <source>A line to drag that reads off every feature at one x.</source>
        <translation>Una línea que se arrastra y da el valor de cada característica en un x.</translation>
    </message>
    <message>
        <source>Scores under every loss</source>
        <translation>Errores con cada pérdida</translation>
    </message>
    <message>
        <source>Each fit’s squared, absolute and worst-case training error.</source>
        <translation>El error de entrenamiento cuadrático, absoluto y del peor caso de cada ajuste.</translation>
    </message>
    <message>
        <source>Greedy against best cuts</source>
        <translation>Cortes voraces y óptimos</translation>
    </message>
    <message>
        <source>Both kinds of cuts, and how much error comes from the search.</source>
        <translation>Los dos tipos de cortes, y cuánto error se debe a la búsqueda.</translation>
    </message>
    <message>
        <source>Terms in use</source>
        <translation>Términos en uso</translation>
    </message>
    <message>
        <source>How many of the elephant’s eight terms are drawn, largest first.</source>
        <translation>Cuántos de los ocho términos del elefante se dibujan, de mayor a menor.</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation>Meneo</translation>
    </message>
    <message>
        <source>The fifth parameter, which bends the trunk.</source>
        <translation>El quinto parámetro, que dobla la trompa.</translation>
    </message>
    <message>
        <source>The weights of the elephant’s terms; those left out are the published ones.</source>
        <translation>Los pesos de los términos del elefante; los que se omiten son los publicados.</translation>
    </message>
    <message>
        <source>Fit an elephant</source>
        <translation>Ajustar un elefante</translation>
    </message>
    <message>
        <source>Shows von Neumann’s elephant in the place of the data.</source>
        <translation>Muestra el elefante de von Neumann en lugar de los datos.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>One fit: weights, predictions, errors and standard errors</source>
        <translation>Un ajuste: pesos, predicciones, errores y errores estándar</translation>
    </message>
    <message>
        <source>Predictions at given inputs: values and intervals, or classes</source>
        <translation>Predicciones en las entradas dadas: valores e intervalos, o clases</translation>
    </message>
    <message>
        <source>The training points, and the model ŷ = Σ wⱼ·φⱼ(x) whose weights make the loss on them smallest. The fit never sees the test points.

Try dragging one point at a high degree, and watch the far end of the curve.</source>
        <translation>Los puntos de entrenamiento y el modelo ŷ = Σ wⱼ·φⱼ(x), cuyos pesos hacen mínima la pérdida en ellos. El ajuste nunca ve los puntos de prueba.

Prueba a arrastrar un punto con un grado alto y observa el otro extremo de la curva.</translation>
    </message>
    <message>
        <source>The mean squared error (MSE) of each model: the mean of (y − ŷ)². A more flexible model matches the training points better, but the test error often makes a U. Far from its bottom the axis is squeezed, so that every model is in view.

Try dragging the marker.</source>
        <translation>El error cuadrático medio (ECM) de cada modelo: la media de (y − ŷ)². Un modelo más flexible se acerca más a los puntos de entrenamiento, pero el error de prueba suele tener forma de U. Lejos de su mínimo el eje está comprimido, para que se vean todos los modelos.

Prueba a arrastrar el marcador.</translation>
    </message>
    <message>
        <source>The weight, or coefficient, wⱼ of each feature. Huge weights of opposite sign are a mark of overfitting; the axis turns logarithmic to hold them.

Try hovering over a bar to find its term.</source>
        <translation>El peso, o coeficiente, wⱼ de cada característica. Unos pesos enormes de signos opuestos son señal de sobreajuste; el eje se vuelve logarítmico para que quepan.

Prueba a señalar una barra para encontrar su término.</translation>
    </message>
    <message>
        <source>Each feature times its weight, wⱼ·φⱼ(x). With the intercept they add up to the fit.

Try a basis with centres, and change γ.</source>
        <translation>Cada característica por su peso, wⱼ·φⱼ(x). Junto con el intercepto, suman el ajuste.

Prueba una base con centros y cambia γ.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>The features before any weighting. The model sees an input x only as the list φ(x).

Try dragging the probe away from every centre.</source>
        <translation>Las características antes de multiplicarlas por los pesos. El modelo solo ve una entrada x como la lista φ(x).

Prueba a arrastrar la sonda lejos de todos los centros.</translation>
    </message>
    <message>
        <source>The errors of the present fit and the pinned ones, with the lowest of each column in bold. MSE is the mean squared error, and MAE the mean absolute error.

Try pinning a fit and changing the degree or the loss.</source>
        <translation>Los errores del ajuste actual y de los fijados, con el menor de cada columna en negrita. ECM es el error cuadrático medio, y EAM, el error absoluto medio.

Prueba a fijar un ajuste y cambiar el grado o la pérdida.</translation>
    </message>
    <message>
        <source>What the fit predicts at the inputs that you name. The confidence interval is for the mean of y there, and the prediction interval is for one new point. Both assume that the model is right and the noise Gaussian.

Try a place beyond the data.</source>
        <translation>Lo que predice el ajuste en las entradas que indiques. El intervalo de confianza es para la media de y en ese lugar, y el intervalo de predicción, para un punto nuevo. Ambos suponen que el modelo es correcto y que el ruido es gaussiano.

Prueba un lugar más allá de los datos.</translation>
    </message>
    <message>
        <source>Two errors</source>
        <translation>Dos errores</translation>
    </message>
    <message>
        <source>A tree adds one cut at a time and never moves it, so it can miss the best cuts. That error, or search bias, is the first bar. The second, or representation bias, is what even the best cuts leave of the true function. Both are measured at the training points, with no penalty.

Try other numbers of knots.</source>
        <translation>Un árbol añade los cortes de uno en uno y nunca los mueve, así que puede no dar con los cortes óptimos. Ese error, o sesgo de búsqueda, es la primera barra. La segunda, o sesgo de representación, es la parte de la función verdadera que ni los cortes óptimos captan. Ambos se miden en los puntos de entrenamiento, sin penalización.

Prueba con otro número de nodos.</translation>
    </message>
    <message>
        <source>A pinned model (%1) cannot be used on this data.</source>
        <translation>Un modelo fijado (%1) no se puede usar con estos datos.</translation>
    </message>
    <message>
        <source>Remove the pinned fits</source>
        <translation>Quitar los ajustes fijados</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>el tuyo</translation>
    </message>
    <message>
        <source>Wheel zooms · double-click resets</source>
        <translation>La rueda amplía · doble clic restablece</translation>
    </message>
    <message>
        <source>Each is best by its own measure</source>
        <translation>Cada uno gana según su propia medida</translation>
    </message>
    <message>
        <source>The fits differ only in their loss, and each has the lowest value of the loss that it minimizes.</source>
        <translation>Los ajustes solo difieren en su pérdida, y cada uno tiene el menor valor de la pérdida que minimiza.</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>ECM</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>EAM</translation>
    </message>
    <message>
        <source>worst case</source>
        <translation>peor caso</translation>
    </message>
    <message>
        <source>training MSE</source>
        <translation>ECM de entrenamiento</translation>
    </message>
    <message>
        <source>test MSE</source>
        <translation>ECM de prueba</translation>
    </message>
    <message>
        <source>Training error by each measure</source>
        <translation>Error de entrenamiento según cada medida</translation>
    </message>
    <message>
        <source>Your weights: drag the bars</source>
        <translation>Tus pesos: arrastra las barras</translation>
    </message>
    <message>
        <source>Your loss + penalty</source>
        <translation>Tu pérdida + penalización</translation>
    </message>
    <message>
        <source>Your loss</source>
        <translation>Tu pérdida</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Drag the weight bars to make the loss as small as you can.</source>
        <translation>Arrastra las barras de los pesos para reducir la pérdida todo lo que puedas.</translation>
    </message>
    <message>
        <source>Very close</source>
        <translation>Muy cerca</translation>
    </message>
    <message>
        <source>Your loss is within 5% of the lowest that any weights reach.</source>
        <translation>Tu pérdida está a menos de un 5% de la mínima que se puede alcanzar.</translation>
    </message>
    <message>
        <source>The optimum is lower</source>
        <translation>El óptimo es más bajo</translation>
    </message>
    <message>
        <source>With the best weights, which are drawn as outlines, the loss is lower by %1.</source>
        <translation>Con los mejores pesos, que se dibujan como barras huecas, la pérdida baja en %1.</translation>
    </message>
    <message>
        <source>Drag a bar up or down to set its weight</source>
        <translation>Sube o baja una barra para cambiar su peso</translation>
    </message>
    <message>
        <source>Hide the optimum</source>
        <translation>Ocultar el óptimo</translation>
    </message>
    <message>
        <source>Show the optimum</source>
        <translation>Mostrar el óptimo</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>predict.at: this data has one input, so each place is one number, as in 0.5, 7.</source>
        <translation>predict.at: estos datos tienen una entrada, así que cada lugar es un número, como en 0.5, 7.</translation>
    </message>
    <message>
        <source>predict.at is empty. Say where to predict, as in --set predict.at=0.5,7.</source>
        <translation>predict.at está vacío. Indica dónde predecir, como en --set predict.at=0.5,7.</translation>
    </message>
    <message>
        <source>%1 lies beyond the training data, where the model may not hold.</source>
        <translation>%1 queda fuera de los datos de entrenamiento, donde el modelo puede no ser válido.</translation>
    </message>
    <message>
        <source>Predict at</source>
        <translation>Predecir en</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalos</translation>
    </message>
    <message>
        <source>The confidence band for the mean of y, and the wider prediction band for one new point.</source>
        <translation>La banda de confianza para la media de y, y la banda de predicción, más ancha, para un punto nuevo.</translation>
    </message>
    <message>
        <source>Level of the intervals</source>
        <translation>Nivel de los intervalos</translation>
    </message>
    <message>
        <source>The share of such intervals that hold the true value, if the model is right.</source>
        <translation>La proporción de estos intervalos que contiene el valor verdadero, si el modelo es correcto.</translation>
    </message>
    <message>
        <source>Look beyond the data</source>
        <translation>Ver más allá de los datos</translation>
    </message>
    <message>
        <source>How far the plot reaches to each side, as a share of the width of the data.</source>
        <translation>Cuánto se extiende el gráfico a cada lado, en proporción al ancho de los datos.</translation>
    </message>
    <message>
        <source>%1, confidence</source>
        <extracomment>The name of a band. %1 is a model, such as “degree 3” or “cubic spline, 4 knots”.</extracomment>
        <translation>%1, confianza</translation>
    </message>
    <message>
        <source>%1 prediction</source>
        <extracomment>The name of a band. %1 is its level, such as 95%.</extracomment>
        <translation>predicción al %1</translation>
    </message>
    <message>
        <source>%1 confidence</source>
        <extracomment>The name of a band. %1 is its level, such as 95%.</extracomment>
        <translation>confianza al %1</translation>
    </message>
    <message>
        <source>prediction interval</source>
        <translation>intervalo de predicción</translation>
    </message>
    <message>
        <source>at %1</source>
        <extracomment>A row of a table. %1 is the input’s value.</extracomment>
        <translation>en %1</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>Predictions, at %1</source>
        <extracomment>%1 is the level of the intervals, such as 95%.</extracomment>
        <translation>Predicciones, al %1</translation>
    </message>
    <message>
        <source>± confidence</source>
        <translation>± confianza</translation>
    </message>
    <message>
        <source>± prediction</source>
        <translation>± predicción</translation>
    </message>
    <message>
        <source>A dash or ∞ means that the model has no finite value there.</source>
        <translation>Un guion o ∞ significa que el modelo no tiene un valor finito ahí.</translation>
    </message>
    <message>
        <source>search</source>
        <translation>búsqueda</translation>
    </message>
    <message>
        <source>steps, noise</source>
        <translation>escalones, ruido</translation>
    </message>
    <message>
        <source>Here the greedy cuts are as good as the best cuts.</source>
        <translation>Aquí los cortes voraces son tan buenos como los óptimos.</translation>
    </message>
    <message>
        <source>The greedy cuts leave a training error of %1, and the best cuts %2.</source>
        <translation>Los cortes voraces dejan un error de entrenamiento de %1, y los óptimos, de %2.</translation>
    </message>
    <message>
        <source>Remove the outlier</source>
        <translation>Quitar el punto atípico</translation>
    </message>
    <message>
        <source>Remove the two outliers</source>
        <translation>Quitar los dos puntos atípicos</translation>
    </message>
    <message>
        <source>Add %1 with %2</source>
        <extracomment>As in “Add ridge with λ = 0.1”.</extracomment>
        <translation>Añadir %1 con %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 lists settings, such as “degree 3 and no penalty”.</extracomment>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>These errors leave out the ringed outlier.</source>
        <translation>Estos errores no incluyen el punto atípico marcado con un anillo.</translation>
    </message>
    <message>
        <source>These errors leave out the two ringed outliers.</source>
        <translation>Estos errores no incluyen los dos puntos atípicos marcados con un anillo.</translation>
    </message>
    <message>
        <source>Each fold is predicted from earlier rows only.</source>
        <translation>Cada pliegue se predice solo con filas anteriores.</translation>
    </message>
    <message>
        <source>Each fold holds whole groups of “%1”.</source>
        <translation>Cada pliegue contiene grupos enteros de «%1».</translation>
    </message>
    <message>
        <source>Too few groups to tell</source>
        <translation>Faltan grupos para saberlo</translation>
    </message>
    <message>
        <source>A verdict needs at least %1 groups. %2</source>
        <extracomment>%2 is a sentence that says how many there are.</extracomment>
        <translation>Un veredicto necesita al menos %1 grupos. %2</translation>
    </message>
    <message>
        <source>Too few times to tell</source>
        <translation>Faltan instantes para saberlo</translation>
    </message>
    <message>
        <source>A verdict needs at least %1 different times. %2</source>
        <extracomment>Times as on a clock. %2 is a sentence that says how many there are.</extracomment>
        <translation>Un veredicto necesita al menos %1 instantes distintos. %2</translation>
    </message>
    <message>
        <source>Too few points to tell</source>
        <translation>Faltan puntos para saberlo</translation>
    </message>
    <message>
        <source>A verdict needs at least %1 training points.</source>
        <translation>Un veredicto necesita al menos %1 puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>Good fit</source>
        <translation>Buen ajuste</translation>
    </message>
    <message>
        <source>Underfitting</source>
        <translation>Subajuste</translation>
    </message>
    <message>
        <source>Underfitting and overfitting</source>
        <translation>Subajuste y sobreajuste</translation>
    </message>
    <message>
        <source>This model misses part of the pattern, and it also follows chance.</source>
        <translation>Este modelo no capta parte del patrón y, además, sigue el azar.</translation>
    </message>
    <message>
        <source>No pattern found</source>
        <translation>No se ve ningún patrón</translation>
    </message>
    <message>
        <source>No classifier does clearly better than one that ignores the inputs.</source>
        <translation>Ningún clasificador es claramente mejor que uno que ignora las entradas.</translation>
    </message>
    <message>
        <source>No model does clearly better than always predicting the mean.</source>
        <translation>Ningún modelo es claramente mejor que predecir siempre la media.</translation>
    </message>
    <message>
        <source>This model has the same form as the true function.</source>
        <translation>Este modelo tiene la misma forma que la función verdadera.</translation>
    </message>
    <message>
        <source>No model that Fitlab has tried does clearly better on these points.</source>
        <translation>Ningún modelo que Fitlab haya probado es claramente mejor con estos puntos.</translation>
    </message>
    <message>
        <source>This model finds nearly all that tells the classes apart.</source>
        <translation>Este modelo capta casi todo lo que distingue las clases.</translation>
    </message>
    <message>
        <source>There is no noise, and this model matches the true function.</source>
        <translation>No hay ruido, y este modelo coincide con la función verdadera.</translation>
    </message>
    <message>
        <source>There is no noise, and this model comes very close to the true function.</source>
        <translation>No hay ruido, y este modelo se acerca mucho a la función verdadera.</translation>
    </message>
    <message>
        <source>This model misses very little, compared with the spread of the data.</source>
        <translation>A este modelo se le escapa muy poco, en comparación con la dispersión de los datos.</translation>
    </message>
    <message>
        <source>The test MSE is close to the noise floor, which no model can beat on average.</source>
        <translation>El ECM de prueba está cerca del error irreducible, que ningún modelo puede mejorar en promedio.</translation>
    </message>
    <message>
        <source>The penalty is so strong that the model predicts little more than the mean.</source>
        <translation>La penalización es tan fuerte que el modelo predice poco más que la media.</translation>
    </message>
    <message>
        <source>The penalty is too strong: it keeps the weights too small.</source>
        <translation>La penalización es demasiado fuerte: mantiene los pesos demasiado pequeños.</translation>
    </message>
    <message>
        <source>These features cannot follow the shape of the classes.</source>
        <translation>Estas características no pueden seguir la forma de las clases.</translation>
    </message>
    <message>
        <source>This model misses a pattern in the data.</source>
        <translation>Este modelo no capta un patrón de los datos.</translation>
    </message>
    <message>
        <source>This model would miss the true function even if there were no noise.</source>
        <translation>Este modelo no captaría la función verdadera aunque no hubiera ruido.</translation>
    </message>
    <message>
        <source>There is no noise, yet this model misses the true function.</source>
        <translation>No hay ruido y, aun así, este modelo no capta la función verdadera.</translation>
    </message>
    <message>
        <source>This model follows the earlier rows too closely to predict the later ones well.</source>
        <translation>Este modelo se ciñe demasiado a las primeras filas para predecir bien las posteriores.</translation>
    </message>
    <message>
        <source>This model follows its own groups too closely to predict new ones well.</source>
        <translation>Este modelo se ciñe demasiado a sus propios grupos para predecir bien otros nuevos.</translation>
    </message>
    <message>
        <source>There is no clear pattern, so this model follows chance in the training points.</source>
        <translation>No hay un patrón claro, así que este modelo sigue el azar de los puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>This model passes through every training point, but it is wrong away from them.</source>
        <translation>Este modelo pasa por todos los puntos de entrenamiento, pero falla fuera de ellos.</translation>
    </message>
    <message>
        <source>This model depends too much on these particular training points.</source>
        <translation>Este modelo depende demasiado de estos puntos de entrenamiento concretos.</translation>
    </message>
    <message>
        <source>This model follows the training points, but it is wrong away from them.</source>
        <translation>Este modelo sigue los puntos de entrenamiento, pero falla fuera de ellos.</translation>
    </message>
    <message>
        <source>This model follows the noise in these training points.</source>
        <translation>Este modelo sigue el ruido de estos puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>An outlier pulls the fit</source>
        <translation>Un punto atípico tira del ajuste</translation>
    </message>
    <message>
        <source>The ringed point lies far from the rest, and draws the fit towards it.</source>
        <translation>El punto marcado con un anillo está lejos de los demás y atrae el ajuste.</translation>
    </message>
    <message>
        <source>Two outliers pull the fit</source>
        <translation>Dos puntos atípicos tiran del ajuste</translation>
    </message>
    <message>
        <source>The ringed points lie far from the rest, and draw the fit towards them.</source>
        <translation>Los puntos marcados con un anillo están lejos de los demás y atraen el ajuste.</translation>
    </message>
    <message>
        <source>Squared loss does better</source>
        <translation>La pérdida cuadrática es mejor</translation>
    </message>
    <message>
        <source>Worst-case loss lets a few extreme points decide the fit.</source>
        <translation>La pérdida del peor caso deja que unos pocos puntos extremos decidan el ajuste.</translation>
    </message>
    <message>
        <source>Absolute loss fits the median of y, and here that gives a higher MSE.</source>
        <translation>La pérdida absoluta ajusta la mediana de y, y aquí eso da un ECM mayor.</translation>
    </message>
    <message>
        <source>One class only</source>
        <translation>Una sola clase</translation>
    </message>
    <message>
        <source>All the training points are of one class, so that class is always predicted.</source>
        <translation>Todos los puntos de entrenamiento son de una clase, así que siempre se predice esa.</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>Sin diferencia clara</translation>
    </message>
    <message>
        <source>Another model does better, but on these points that could be luck.</source>
        <translation>Otro modelo es mejor, pero con estos puntos podría ser por suerte.</translation>
    </message>
    <message>
        <source>This model does better than a constant, but that could be luck.</source>
        <translation>Este modelo es mejor que una constante, pero podría ser por suerte.</translation>
    </message>
    <message>
        <source>The right model, on too few points</source>
        <translation>El modelo correcto, con muy pocos puntos</translation>
    </message>
    <message>
        <source>It has the form of the true function, but the noise leaves its weights uncertain.</source>
        <translation>Tiene la forma de la función verdadera, pero el ruido hace inciertos sus pesos.</translation>
    </message>
    <message>
        <source>Too few points</source>
        <translation>Muy pocos puntos</translation>
    </message>
    <message>
        <source>No better model found</source>
        <translation>No se halló un modelo mejor</translation>
    </message>
    <message>
        <source>A test point has a class that no training point has, and so gets probability 0.</source>
        <translation>Un punto de prueba es de una clase que no tiene ningún punto de entrenamiento, y por eso recibe probabilidad 0.</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Sin veredicto</translation>
    </message>
    <message>
        <source>The errors on the test points are too large to compare.</source>
        <translation>Los errores en los puntos de prueba son demasiado grandes para compararlos.</translation>
    </message>
    <message>
        <source>Cross-validation gives no errors that can be compared.</source>
        <translation>La validación cruzada no da errores que se puedan comparar.</translation>
    </message>
    <message>
        <source>On these points, no other model that Fitlab has tried does clearly better.</source>
        <translation>Con estos puntos, ningún otro modelo que Fitlab haya probado es claramente mejor.</translation>
    </message>
    <message>
        <source>Its weights reach %1 and almost cancel.</source>
        <translation>Sus pesos llegan a %1 y casi se cancelan.</translation>
    </message>
    <message>
        <source>a polynomial of degree %1</source>
        <translation>un polinomio de grado %1</translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation>penalización nula</translation>
    </message>
    <message>
        <source>squared loss</source>
        <translation>pérdida cuadrática</translation>
    </message>
    <message>
        <source>absolute loss</source>
        <translation>pérdida absoluta</translation>
    </message>
    <message>
        <source>scaling by range</source>
        <translation>escalado por rango</translation>
    </message>
    <message>
        <source>A random split flatters a forecast: the fit sees rows later than those it predicts.</source>
        <translation>Una división al azar hace que un pronóstico parezca mejor: el ajuste ve filas posteriores a las que predice.</translation>
    </message>
    <message>
        <source>Test on the last rows</source>
        <translation>Probar con las últimas filas</translation>
    </message>
    <message>
        <source>The model then trains on the past, and is tested on what came after it.</source>
        <translation>Así el modelo se entrena con el pasado y se prueba con lo que vino después.</translation>
    </message>
    <message>
        <source>Predicting %1</source>
        <translation>Predicción de %1</translation>
    </message>
    <message>
        <source>%1, predicting %2</source>
        <extracomment>%1 is a plot’s title, and %2 the name of the target.</extracomment>
        <translation>%1, predicción de %2</translation>
    </message>
    <message>
        <source>This plot’s lab has no training and test error for the panels to carry.</source>
        <translation>El laboratorio de este gráfico no tiene errores de entrenamiento y de prueba que mostrar en los paneles.</translation>
    </message>
    <message>
        <source>The plot “%1” does not apply to this scene’s data and model.</source>
        <translation>El gráfico «%1» no se aplica a los datos y al modelo de esta escena.</translation>
    </message>
    <message>
        <source>%1 cannot vary both between panels and between frames.</source>
        <translation>%1 no puede variar a la vez entre paneles y entre fotogramas.</translation>
    </message>
    <message>
        <source>With %1 panels there can be at most %2 frames.</source>
        <translation>Con %1 paneles puede haber como máximo %2 fotogramas.</translation>
    </message>
    <message>
        <source>The panels would all be the same: these values of %1 make no difference to this plot.</source>
        <translation>Todos los paneles serían iguales: estos valores de %1 no cambian nada en este gráfico.</translation>
    </message>
    <message>
        <source>The ball’s share of the cube</source>
        <translation>La parte del cubo que ocupa la bola</translation>
    </message>
    <message>
        <source>The ball of diameter 1 touches every face of the unit cube, and fills (π/4)^(D/2) / Γ(D/2 + 1) of it. The dots are the share of random points that land inside.

Try dragging the marker from 2 to 10.</source>
        <translation>La bola de diámetro 1 toca todas las caras del cubo unidad y ocupa (π/4)^(D/2) / Γ(D/2 + 1) de él. Los círculos son la proporción de puntos aleatorios que caen dentro.

Prueba a arrastrar el marcador de 2 a 10.</translation>
    </message>
    <message>
        <source>The same, in powers of ten</source>
        <translation>Lo mismo, en potencias de diez</translation>
    </message>
    <message>
        <source>(π/4)^(D/2) / Γ(D/2 + 1) falls faster than any exponential. The dots end where no point lands in the ball.

Try ten times as many points: they reach about two dimensions further.</source>
        <translation>(π/4)^(D/2) / Γ(D/2 + 1) decrece más rápido que cualquier exponencial. Los círculos terminan donde ningún punto cae en la bola.

Prueba con diez veces más puntos: llegan unas dos dimensiones más lejos.</translation>
    </message>
    <message>
        <source>Random points in the cube</source>
        <translation>Puntos aleatorios en el cubo</translation>
    </message>
    <message>
        <source>Up to 1,000 of the random points, seen along their first two coordinates. A point is inside if Σxⱼ² ≤ ¼ over all D of them, so most that seem to be are not.

Try D = 3, then 6.</source>
        <translation>Hasta 1000 de los puntos aleatorios, vistos según sus dos primeras coordenadas. Un punto está dentro si Σxⱼ² ≤ ¼ sumando las D coordenadas, así que la mayoría de los que parecen estarlo no lo están.

Prueba D = 3 y luego 6.</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>dentro</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>cubo</translation>
    </message>
    <message>
        <source>D = %1: %2 of these are inside</source>
        <translation>D = %1; puntos dentro: %2</translation>
    </message>
    <message>
        <source>The ball fills the cube</source>
        <translation>La bola llena el cubo</translation>
    </message>
    <message>
        <source>With D = 1 both are the same line segment.</source>
        <translation>Con D = 1, ambos son el mismo segmento.</translation>
    </message>
    <message>
        <source>The ball fills most of the cube</source>
        <translation>La bola llena la mayor parte del cubo</translation>
    </message>
    <message>
        <source>With D = %1 the ball fills %2 of the cube.</source>
        <translation>Con D = %1, la bola ocupa el %2 del cubo.</translation>
    </message>
    <message>
        <source>Most of the cube is outside the ball</source>
        <translation>La mayor parte del cubo queda fuera de la bola</translation>
    </message>
    <message>
        <source>With D = %1, about one random point in %2 lies in the ball. The others lie toward the corners.</source>
        <translation>Con D = %1, aproximadamente uno de cada %2 puntos aleatorios cae en la bola. Los demás quedan hacia las esquinas.</translation>
    </message>
    <message>
        <source>thrown</source>
        <translation>lanzados</translation>
    </message>
    <message>
        <source>share of the cube</source>
        <translation>parte del cubo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Ball’s share of the cube</source>
        <translation>Parte que ocupa la bola</translation>
    </message>
    <message>
        <source>Points inside</source>
        <translation>Puntos dentro</translation>
    </message>
    <message>
        <source>Drag the marker to change the dimension</source>
        <translation>Arrastra el marcador para cambiar la dimensión</translation>
    </message>
    <message>
        <source>RBF test error against γ</source>
        <translation>Error de prueba de las RBF según γ</translation>
    </message>
    <message>
        <source>y = cos 2πx₁ + noise in the unit cube, with an RBF at each training point and ridge λ = 0.01. The MSE is relative to always predicting the mean; below ½, a γ counts as useful.

Try raising D from 1, and watch the useful range of γ shrink.</source>
        <translation>y = cos 2πx₁ + ruido en el cubo unidad, con una RBF en cada punto de entrenamiento y ridge con λ = 0.01. El ECM es relativo al de predecir siempre la media; por debajo de ½, un γ se considera útil.

Prueba a subir D desde 1 y observa cómo se estrecha el rango útil de γ.</translation>
    </message>
    <message>
        <source>Distances between points</source>
        <translation>Distancias entre puntos</translation>
    </message>
    <message>
        <source>The distance between each pair of training points, over their mean. The mean grows like √(D/6) while the spread stays near 0.24.

Try D = 100: no point has a near neighbour.</source>
        <translation>La distancia entre cada par de puntos de entrenamiento, dividida por la distancia media. La media crece como √(D/6), mientras que la dispersión se queda cerca de 0.24.

Prueba D = 100: ningún punto tiene un vecino cercano.</translation>
    </message>
    <message>
        <source>RBF values</source>
        <translation>Valores de las RBF</translation>
    </message>
    <message>
        <source>exp(−γ‖x − μ‖²) for each pair of training points. A useful RBF is high for near points and low for far ones.

Try every γ at D = 100: all pairs get nearly the same value.</source>
        <translation>exp(−γ‖x − μ‖²) para cada par de puntos de entrenamiento. Una RBF útil es alta para los puntos cercanos y baja para los lejanos.

Prueba todos los γ con D = 100: todos los pares reciben casi el mismo valor.</translation>
    </message>
    <message>
        <source>D = %1</source>
        <translation>D = %1</translation>
    </message>
    <message>
        <source>pairs (%)</source>
        <translation>pares (%)</translation>
    </message>
    <message>
        <source>No right width</source>
        <translation>Ningún ancho sirve</translation>
    </message>
    <message>
        <source>No γ on the curve halves the MSE of predicting the mean. The lowest relative test MSE is %1.</source>
        <translation>Ningún γ de la curva reduce a la mitad el ECM de predecir la media. El menor ECM de prueba relativo es %1.</translation>
    </message>
    <message>
        <source>A useful width</source>
        <translation>Un ancho útil</translation>
    </message>
    <message>
        <source>The wrong width</source>
        <translation>Un ancho inadecuado</translation>
    </message>
    <message>
        <source>With this γ, the test MSE is %1 times that of predicting the mean.</source>
        <translation>Con este γ, el ECM de prueba es %1 veces el de predecir la media.</translation>
    </message>
    <message>
        <source>Of the values tried, only γ = %1 brings it below 0.5.</source>
        <translation>De los valores probados, solo γ = %1 lo deja por debajo de 0.5.</translation>
    </message>
    <message>
        <source>The values tried that bring it below 0.5 lie between γ = %1 and γ = %2.</source>
        <translation>Los valores probados que lo dejan por debajo de 0.5 están entre γ = %1 y γ = %2.</translation>
    </message>
    <message>
        <source>distance ÷ mean distance</source>
        <translation>distancia ÷ distancia media</translation>
    </message>
    <message>
        <source>Relative test MSE</source>
        <translation>ECM de prueba relativo</translation>
    </message>
    <message>
        <source>Spread of distances</source>
        <translation>Dispersión de distancias</translation>
    </message>
    <message>
        <source>Drag the marker to change γ</source>
        <translation>Arrastra el marcador para cambiar γ</translation>
    </message>
    <message>
        <source>γ  (larger is narrower)</source>
        <translation>γ  (mayor es más estrecha)</translation>
    </message>
    <message>
        <source>relative test MSE</source>
        <translation>ECM de prueba relativo</translation>
    </message>
    <message>
        <source>useful</source>
        <translation>útil</translation>
    </message>
    <message>
        <source>now, D = %1</source>
        <translation>ahora, D = %1</translation>
    </message>
    <message>
        <source>The ball in the cube, the distances that RBFs rely on, or the number of polynomial terms.</source>
        <translation>La bola en el cubo, las distancias de las que dependen las RBF o el número de términos de un polinomio.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distancias</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Dimensions D</source>
        <translation>Dimensiones D</translation>
    </message>
    <message>
        <source>How many inputs each point has.</source>
        <translation>Cuántas entradas tiene cada punto.</translation>
    </message>
    <message>
        <source>Random points</source>
        <translation>Puntos aleatorios</translation>
    </message>
    <message>
        <source>How many random points are drawn in the cube.</source>
        <translation>Cuántos puntos aleatorios se generan en el cubo.</translation>
    </message>
    <message>
        <source>Points N</source>
        <translation>Puntos N</translation>
    </message>
    <message>
        <source>How many training points there are, each the centre of an RBF.</source>
        <translation>Cuántos puntos de entrenamiento hay; cada uno es el centro de una RBF.</translation>
    </message>
    <message>
        <source>γ</source>
        <translation>γ</translation>
    </message>
    <message>
        <source>γ in exp(−γ‖x − μ‖²). A larger γ makes the RBFs narrower.</source>
        <translation>γ en exp(−γ‖x − μ‖²). Un γ mayor hace las RBF más estrechas.</translation>
    </message>
    <message>
        <source>dimensions D</source>
        <translation>dimensiones D</translation>
    </message>
    <message>
        <source>High dimensions</source>
        <translation>Alta dimensión</translation>
    </message>
    <message>
        <source>The ball in the cube, and the number of polynomial terms</source>
        <translation>La bola en el cubo y el número de términos de un polinomio</translation>
    </message>
    <message>
        <source>Terms against inputs</source>
        <translation>Términos según las entradas</translation>
    </message>
    <message>
        <source>A polynomial of degree d in D inputs has C(D + d, d) terms, each with a weight. The rough count Dᵈ takes x₁x₂ and x₂x₁ as two, so for large D it is d! times too high.

Try degree 3 with D = 100.</source>
        <translation>Un polinomio de grado d con D entradas tiene C(D + d, d) términos, cada uno con su peso. El conteo aproximado Dᵈ cuenta x₁x₂ y x₂x₁ como dos, así que para D grande es d! veces mayor de lo debido.

Prueba el grado 3 con D = 100.</translation>
    </message>
    <message>
        <source>Terms against degree</source>
        <translation>Términos según el grado</translation>
    </message>
    <message>
        <source>C(D + d, d) and Dᵈ as the degree grows, for the present number of inputs.

Try D = 1, where each degree adds just one term, and then D = 10.</source>
        <translation>C(D + d, d) y Dᵈ al crecer el grado, con el número actual de entradas.

Prueba D = 1, donde cada grado añade un solo término, y luego D = 10.</translation>
    </message>
    <message>
        <source>terms</source>
        <translation>términos</translation>
    </message>
    <message>
        <source>Terms of degree up to %1</source>
        <translation>Términos de grado hasta %1</translation>
    </message>
    <message>
        <source>Terms with D = %1</source>
        <translation>Términos con D = %1</translation>
    </message>
    <message>
        <source>degree d</source>
        <translation>grado d</translation>
    </message>
    <message>
        <source>Too many weights</source>
        <translation>Demasiados pesos</translation>
    </message>
    <message>
        <source>Still few weights</source>
        <translation>Todavía pocos pesos</translation>
    </message>
    <message>
        <source>With degree %1 and D = %2, the number of weights is %3. It takes at least as many points to determine them.</source>
        <translation>Con grado %1 y D = %2, el número de pesos es %3. Para determinarlos hacen falta al menos otros tantos puntos.</translation>
    </message>
    <message>
        <source>Exact count</source>
        <translation>Conteo exacto</translation>
    </message>
    <message>
        <source>Rough count Dᵈ</source>
        <translation>Conteo aprox. Dᵈ</translation>
    </message>
    <message>
        <source>Drag the markers to change the inputs and the degree</source>
        <translation>Arrastra los marcadores para cambiar las entradas y el grado</translation>
    </message>
    <message>
        <source>Inputs used k</source>
        <translation>Entradas usadas k</translation>
    </message>
    <message>
        <source>The model whose weights are shown: it uses the first k inputs, or all if there are fewer.</source>
        <translation>El modelo cuyos pesos se muestran: usa las primeras k entradas, o todas si hay menos.</translation>
    </message>
    <message>
        <source>How many examples every model trains on.</source>
        <translation>Con cuántos ejemplos se entrena cada modelo.</translation>
    </message>
    <message>
        <source>Inputs D</source>
        <translation>Entradas D</translation>
    </message>
    <message>
        <source>How many inputs there are. y depends only on the first.</source>
        <translation>Cuántas entradas hay. La variable y solo depende de la primera.</translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation>Ruido σ</translation>
    </message>
    <message>
        <source>The standard deviation of the noise in y = x₁ + noise.</source>
        <translation>La desviación estándar del ruido en y = x₁ + ruido.</translation>
    </message>
    <message>
        <source>Use only x₁</source>
        <translation>Usar solo x₁</translation>
    </message>
    <message>
        <source>Use the lasso with λ = %1</source>
        <translation>Usar el lasso con λ = %1</translation>
    </message>
    <message>
        <source>Irrelevant features</source>
        <translation>Entradas irrelevantes</translation>
    </message>
    <message>
        <source>This lab counts inputs itself, and offers only ridge and the lasso.</source>
        <translation>Este laboratorio cuenta las entradas por sí mismo, y solo ofrece ridge y lasso.</translation>
    </message>
    <message>
        <source>Errors and weights as useless inputs are added</source>
        <translation>Los errores y los pesos al añadir entradas inútiles</translation>
    </message>
    <message>
        <source>Error against inputs used</source>
        <translation>Error según las entradas usadas</translation>
    </message>
    <message>
        <source>y = x₁ + noise, and model k uses the first k inputs. With no penalty the expected training error is σ²(1 − k/N), and the expected test error σ²(1 + k/(N − k − 1)), until k nears N. Test error is exact: σ² + ‖w − (1, 0, …)‖².

Try the lasso with λ = 8, or raise D past N.</source>
        <translation>y = x₁ + ruido, y el modelo k usa las primeras k entradas. Sin penalización, el error de entrenamiento esperado es σ²(1 − k/N), y el error de prueba esperado, σ²(1 + k/(N − k − 1)), hasta que k se acerca a N. El error de prueba es exacto: σ² + ‖w − (1, 0, …)‖².

Prueba el lasso con λ = 8, o sube D por encima de N.</translation>
    </message>
    <message>
        <source>All models’ weights</source>
        <translation>Los pesos de todos los modelos</translation>
    </message>
    <message>
        <source>Column k holds the weights of model k. The truth is w₁ = 1, along the bottom edge, and 0 everywhere else, so all other colour is fitted noise.

Try ridge, then the lasso: only the lasso sets the useless weights to 0.</source>
        <translation>La columna k contiene los pesos del modelo k. La verdad es w₁ = 1, en el borde inferior, y 0 en todo lo demás, así que cualquier otro color es ruido ajustado.

Prueba ridge y luego el lasso: solo el lasso deja en 0 los pesos inútiles.</translation>
    </message>
    <message>
        <source>The weights of one model</source>
        <translation>Los pesos de un modelo</translation>
    </message>
    <message>
        <source>The weights in ŷ = Σ wⱼxⱼ of the model at the marker.

Try dragging the marker toward k = N, where the useless inputs can fit all of the noise.</source>
        <translation>Los pesos de ŷ = Σ wⱼxⱼ en el modelo del marcador.

Prueba a arrastrar el marcador hacia k = N, donde las entradas inútiles pueden ajustar todo el ruido.</translation>
    </message>
    <message>
        <source>Training error (MSE)</source>
        <translation>Error de entren. (ECM)</translation>
    </message>
    <message>
        <source>Test error (MSE)</source>
        <translation>Error de prueba (ECM)</translation>
    </message>
    <message>
        <source>Noise floor σ²</source>
        <translation>Error irreducible σ²</translation>
    </message>
    <message>
        <source>Drag the marker to pick a model</source>
        <translation>Arrastra el marcador para elegir un modelo</translation>
    </message>
    <message>
        <source>The weights are the true ones.</source>
        <translation>Los pesos son los verdaderos.</translation>
    </message>
    <message>
        <source>The errors in the weights add only %1 to the test error.</source>
        <translation>Los errores en los pesos solo suman %1 al error de prueba.</translation>
    </message>
    <message>
        <source>The penalty has shrunk w₁ to %1, although its true value is 1.</source>
        <translation>La penalización ha reducido w₁ a %1, aunque su valor verdadero es 1.</translation>
    </message>
    <message>
        <source>Among the useless inputs, w₁ comes out as %1, although its true value is 1.</source>
        <translation>Entre las entradas inútiles, w₁ resulta ser %1, aunque su valor verdadero es 1.</translation>
    </message>
    <message>
        <source>The weights of the useless inputs add %1 to the test error. They match the training rows only by chance.</source>
        <translation>Los pesos de las entradas inútiles suman %1 al error de prueba. Solo encajan con las filas de entrenamiento por azar.</translation>
    </message>
    <message>
        <source>With N = %1, w₁ comes out as %2, although its true value is 1.</source>
        <translation>Con N = %1, w₁ resulta ser %2, aunque su valor verdadero es 1.</translation>
    </message>
    <message>
        <source>Without the penalty, the test error is %1.</source>
        <translation>Sin la penalización, el error de prueba es %1.</translation>
    </message>
    <message>
        <source>inputs used k</source>
        <translation>entradas usadas k</translation>
    </message>
    <message>
        <source>test, no penalty</source>
        <translation>prueba, sin penalización</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>esperado</translation>
    </message>
    <message>
        <source>expected training</source>
        <translation>entrenamiento esperado</translation>
    </message>
    <message>
        <source>noise floor</source>
        <translation>error irreducible</translation>
    </message>
    <message>
        <source>Of all such fits, these have the smallest weights.</source>
        <translation>De todos los ajustes que lo logran, estos tienen los pesos más pequeños.</translation>
    </message>
    <message>
        <source>input j</source>
        <translation>entrada j</translation>
    </message>
    <message>
        <source>weight, −%1 to %1</source>
        <translation>peso, de −%1 a %1</translation>
    </message>
    <message>
        <source>The weights of model %1</source>
        <translation>Los pesos del modelo %1</translation>
    </message>
    <message>
        <source>true w₁</source>
        <translation>w₁ verdadero</translation>
    </message>
    <message>
        <source>Only ridge and lasso apply here, so these models have no penalty.</source>
        <translation>Aquí solo se aplican ridge y lasso, así que estos modelos no tienen penalización.</translation>
    </message>
    <message>
        <source>The solver did not converge: some models may not be the optimum.</source>
        <translation>El algoritmo no convergió: puede que algunos modelos no sean el óptimo.</translation>
    </message>
    <message>
        <source>Your points appear here as you type them.</source>
        <translation>Tus puntos aparecen aquí a medida que los escribes.</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Aún no hay puntos</translation>
    </message>
    <message>
        <source>In the table, type x and press Enter, then type y and press Enter.</source>
        <translation>En la tabla, escribe x y pulsa Intro; luego escribe y, y pulsa Intro.</translation>
    </message>
    <message>
        <source>Your points no longer follow the truth, so it and its test points are hidden.</source>
        <translation>Tus puntos ya no siguen la función verdadera, así que esta y sus puntos de prueba se ocultan.</translation>
    </message>
    <message>
        <source>There is no plot “%1”. “fitlab list plots” shows them all.</source>
        <translation>No existe el gráfico «%1». «fitlab list plots» los muestra todos.</translation>
    </message>
    <message>
        <source>Subsets at each size</source>
        <translation>Subconjuntos por tamaño</translation>
    </message>
    <message>
        <source>How many random subsets are averaged.</source>
        <translation>Cuántos subconjuntos aleatorios se promedian.</translation>
    </message>
    <message>
        <source>Show the fit at size</source>
        <translation>Ver el ajuste con tamaño</translation>
    </message>
    <message>
        <source>The training size whose fit is drawn. Automatic is all training rows.</source>
        <translation>El tamaño de entrenamiento cuyo ajuste se dibuja. En automático, todas las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>Training sizes</source>
        <translation>Tamaños de entrenamiento</translation>
    </message>
    <message>
        <source>How many sizes, even in the logarithm, up to all training rows.</source>
        <translation>Cuántos tamaños, equiespaciados en escala logarítmica, hasta llegar a todas las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Curvas de aprendizaje</translation>
    </message>
    <message>
        <source>Errors against the training size, and a diagnosis</source>
        <translation>Los errores frente al tamaño de entrenamiento, y un diagnóstico</translation>
    </message>
    <message>
        <source>Error against training size</source>
        <translation>Error según el tamaño de entrenamiento</translation>
    </message>
    <message>
        <source>The mean error when the model trains on random subsets of each size. The bands hold the middle 80% of the subsets. Training error rises because more points are harder to match. In the shaded part the curves go on, with new points added to yours. Groups join a subset one by one, and a forecast has one subset of each size: the latest rows.

Try degree 1, and see whether more points help.</source>
        <translation>El error medio cuando el modelo se entrena con subconjuntos aleatorios de cada tamaño. Las bandas contienen el 80% central de los subconjuntos. El error de entrenamiento sube porque es más difícil acercarse a más puntos. En la zona sombreada las curvas continúan, con puntos nuevos añadidos a los tuyos. Los grupos entran en un subconjunto de uno en uno, y un pronóstico tiene un solo subconjunto de cada tamaño: las filas más recientes.

Prueba el grado 1 y mira si ayuda tener más puntos.</translation>
    </message>
    <message>
        <source>The fit at one size</source>
        <translation>El ajuste con un tamaño</translation>
    </message>
    <message>
        <source>The model trained on one subset of the size at the marker.

Try dragging the marker from left to right, and watch the fit settle.</source>
        <translation>El modelo entrenado con un subconjunto del tamaño que señala el marcador.

Prueba a arrastrar el marcador de izquierda a derecha y observa cómo se estabiliza el ajuste.</translation>
    </message>
    <message>
        <source>The fit to all the points</source>
        <translation>El ajuste a todos los puntos</translation>
    </message>
    <message>
        <source>For this fit the training error is %1.</source>
        <translation>En este ajuste, el error de entrenamiento es %1.</translation>
    </message>
    <message>
        <source>For this fit the training error is %1, and the test error is %2.</source>
        <translation>En este ajuste, el error de entrenamiento es %1 y el de prueba es %2.</translation>
    </message>
    <message>
        <source>training points</source>
        <translation>puntos de entrenamiento</translation>
    </message>
    <message>
        <source>Learning curves of %1</source>
        <extracomment>%1 is a model, such as “degree 3” or “cubic spline, 4 knots”.</extracomment>
        <translation>Curvas de aprendizaje: %1</translation>
    </message>
    <message>
        <source>training points, back from the latest</source>
        <translation>puntos de entrenamiento, desde el más reciente</translation>
    </message>
    <message>
        <source>Each line is a mean over many training sets, and its band holds the middle 80% of them.</source>
        <translation>Cada línea es la media de muchos conjuntos de entrenamiento, y su banda contiene el 80% central de ellos.</translation>
    </message>
    <message>
        <source>%1, middle 80%</source>
        <extracomment>%1 is the name of a curve, such as “test”.</extracomment>
        <translation>%1, 80% central</translation>
    </message>
    <message>
        <source>with more points</source>
        <translation>con más puntos</translation>
    </message>
    <message>
        <source>Drag the marker to see the fit at another size</source>
        <translation>Arrastra el marcador para ver el ajuste con otro tamaño</translation>
    </message>
    <message>
        <source>This lab needs two classes</source>
        <translation>Este laboratorio necesita dos clases</translation>
    </message>
    <message>
        <source>Use two classes</source>
        <translation>Usar dos clases</translation>
    </message>
    <message>
        <source>Remove the other classes</source>
        <translation>Quitar las demás clases</translation>
    </message>
    <message>
        <source>These rows cannot be split by time</source>
        <translation>Estas filas no se pueden dividir por tiempo</translation>
    </message>
    <message>
        <source>Test on random rows</source>
        <translation>Probar con filas al azar</translation>
    </message>
    <message>
        <source>These rows cannot be split by group</source>
        <translation>Estas filas no se pueden dividir por grupos</translation>
    </message>
    <message>
        <source>Ignore the groups</source>
        <translation>Ignorar los grupos</translation>
    </message>
    <message>
        <source>This data needs another model</source>
        <translation>Estos datos necesitan otro modelo</translation>
    </message>
    <message>
        <source>This lab needs another penalty</source>
        <translation>Este laboratorio necesita otra penalización</translation>
    </message>
    <message>
        <source>Remove the penalty</source>
        <translation>Quitar la penalización</translation>
    </message>
    <message>
        <source>This lab needs squared loss</source>
        <translation>Este laboratorio necesita la pérdida cuadrática</translation>
    </message>
    <message>
        <source>Your model has another loss, so the plots show it with squared loss.</source>
        <translation>Tu modelo tiene otra pérdida, así que los gráficos lo muestran con la pérdida cuadrática.</translation>
    </message>
    <message>
        <source>Use squared loss</source>
        <translation>Usar la pérdida cuadrática</translation>
    </message>
    <message>
        <source>This lab needs other data</source>
        <translation>Este laboratorio necesita otros datos</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Cerrar la tabla</translation>
    </message>
    <message>
        <source>sweep.over=%1 does not apply here, so the sweep is over %2.</source>
        <translation>sweep.over=%1 no se aplica aquí, así que el barrido recorre %2.</translation>
    </message>
    <message>
        <source>What goes wrong with a ranking by mean stars, how pseudocounts cure it, or the same cure for words.</source>
        <translation>Qué falla al ordenar por la media de estrellas, cómo lo remedian los pseudoconteos, o el mismo remedio con palabras.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Pseudocounts</source>
        <translation>Pseudoconteos</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Restaurants</source>
        <translation>Restaurantes</translation>
    </message>
    <message>
        <source>How many restaurants are rated.</source>
        <translation>Cuántos restaurantes se valoran.</translation>
    </message>
    <message>
        <source>Pseudocount c</source>
        <translation>Pseudoconteo c</translation>
    </message>
    <message>
        <source>How many pretend ratings each restaurant is given.</source>
        <translation>Cuántas valoraciones ficticias recibe cada restaurante.</translation>
    </message>
    <message>
        <source>Prior m</source>
        <translation>Valor a priori m</translation>
    </message>
    <message>
        <source>The stars of each pretend rating.</source>
        <translation>Las estrellas de cada valoración ficticia.</translation>
    </message>
    <message>
        <source>Words seen</source>
        <translation>Palabras vistas</translation>
    </message>
    <message>
        <source>The length of the text in which the words are counted.</source>
        <translation>La longitud del texto en el que se cuentan las palabras.</translation>
    </message>
    <message>
        <source>How many pretend occurrences each word is given.</source>
        <translation>Cuántas apariciones ficticias recibe cada palabra.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>Restaurants’ mean stars and pseudocount estimates</source>
        <translation>La media de estrellas de los restaurantes y las estimaciones con pseudoconteos</translation>
    </message>
    <message>
        <source>Mean stars against ratings</source>
        <translation>Media de estrellas frente a valoraciones</translation>
    </message>
    <message>
        <source>Each restaurant’s mean rating. The mean of n ratings strays from the truth by about 1/√n stars, so the extremes belong to those with few.

Try New data: most of the top ten stay on the left.</source>
        <translation>La valoración media de cada restaurante. La media de n valoraciones se aparta de la verdad en torno a 1/√n estrellas, así que los extremos son de los que tienen pocas.

Prueba Datos nuevos: la mayoría de los diez mejores siguen a la izquierda.</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>Qué pasa después</translation>
    </message>
    <message>
        <source>The mean of 30 later ratings against the mean so far. Luck does not repeat, so the points lie flatter than the line later = earlier: regression to the mean.

Try more restaurants: the winners get luckier, not better.</source>
        <translation>La media de 30 valoraciones posteriores frente a la media hasta ahora. La suerte no se repite, así que los puntos tienen menos pendiente que la recta después = antes: es la regresión a la media.

Prueba con más restaurantes: los ganadores tienen más suerte, no más calidad.</translation>
    </message>
    <message>
        <source>Top ten by mean</source>
        <translation>Diez mejores por media</translation>
    </message>
    <message>
        <source>The ten highest means, Σ stars / n, best first, beside their true quality. In each bar stands its number of ratings.

Try to find one that is as good as it looks.</source>
        <translation>Las diez medias más altas, Σ estrellas / n, de mejor a peor, junto a su calidad verdadera. En cada barra figura su número de valoraciones.

Intenta encontrar uno que sea tan bueno como parece.</translation>
    </message>
    <message>
        <source>Top ten by estimate</source>
        <translation>Diez mejores por estimación</translation>
    </message>
    <message>
        <source>The ten highest values of (n · mean + c · m) / (n + c), beside their true quality. In each bar stands its number of ratings.

Try c = 0, and raise it slowly.</source>
        <translation>Los diez valores más altos de (n · media + c · m) / (n + c), junto a su calidad verdadera. En cada barra figura su número de valoraciones.

Prueba c = 0 y súbelo poco a poco.</translation>
    </message>
    <message>
        <source>Shrinkage to the prior</source>
        <translation>Contracción hacia el valor a priori</translation>
    </message>
    <message>
        <source>c pretend ratings of m stars move each mean the share c / (n + c) of the way to m. A mean of few ratings moves far, and a mean of many hardly at all.

Try a poor prior, such as 1.</source>
        <translation>c valoraciones ficticias de m estrellas hacen que cada media recorra la fracción c / (n + c) del camino hasta m. Una media de pocas valoraciones se mueve mucho, y una de muchas, casi nada.

Prueba un mal valor a priori, como 1.</translation>
    </message>
    <message>
        <source>True error (MSE)</source>
        <translation>Error verdadero (ECM)</translation>
    </message>
    <message>
        <source>The mean of (estimate − truth)² over the restaurants, which only a simulation can know.

Try dragging the marker to both ends.</source>
        <translation>La media de (estimación − verdad)² en todos los restaurantes, que solo se puede conocer en una simulación.

Prueba a arrastrar el marcador a los dos extremos.</translation>
    </message>
    <message>
        <source>Validation error (MSE)</source>
        <translation>Error de validación (ECM)</translation>
    </message>
    <message>
        <source>Leave-one-out: each rating is predicted from the restaurant’s others, and (stars − estimate)² is averaged. It needs no truth.

Try New data, and compare its choice with the lowest true error.</source>
        <translation>Dejar uno fuera: cada valoración se predice con las demás del restaurante, y se promedia (estrellas − estimación)². No hace falta conocer la verdad.

Prueba Datos nuevos y compara su elección con el menor error verdadero.</translation>
    </message>
    <message>
        <source>Top ten so far</source>
        <translation>Diez mejores, hasta ahora</translation>
    </message>
    <message>
        <source>Top ten later</source>
        <translation>Diez mejores, después</translation>
    </message>
    <message>
        <source>Press New data for other restaurants</source>
        <translation>Pulsa Datos nuevos para ver otros restaurantes</translation>
    </message>
    <message>
        <source>MSE of the means</source>
        <translation>ECM de las medias</translation>
    </message>
    <message>
        <source>MSE of the estimates</source>
        <translation>ECM de las estimaciones</translation>
    </message>
    <message>
        <source>Drag a marker to change the pseudocount</source>
        <translation>Arrastra un marcador para cambiar el pseudoconteo</translation>
    </message>
    <message>
        <source>Use c = %1</source>
        <translation>Usar c = %1</translation>
    </message>
    <message>
        <source>The top ten were lucky</source>
        <translation>Los diez mejores tuvieron suerte</translation>
    </message>
    <message>
        <source>The top ten keep their stars</source>
        <translation>Los diez mejores mantienen sus estrellas</translation>
    </message>
    <message>
        <source>They have a mean of %1 stars so far, and %2 in later ratings.</source>
        <translation>Tienen una media de %1 estrellas hasta ahora, y de %2 en las valoraciones posteriores.</translation>
    </message>
    <message>
        <source>The pseudocount pulls the estimates too far toward the prior.</source>
        <translation>El pseudoconteo acerca demasiado las estimaciones al valor a priori.</translation>
    </message>
    <message>
        <source>A good pseudocount</source>
        <translation>Un buen pseudoconteo</translation>
    </message>
    <message>
        <source>With this prior, no pseudocount on the curve has a much lower MSE.</source>
        <translation>Con este valor a priori, ningún pseudoconteo de la curva tiene un ECM mucho menor.</translation>
    </message>
    <message>
        <source>The estimates depend too much on a few ratings, which may be high or low by chance.</source>
        <translation>Las estimaciones dependen demasiado de unas pocas valoraciones, que pueden ser altas o bajas por azar.</translation>
    </message>
    <message>
        <source>Validation on held-out ratings picks c = %1.</source>
        <translation>La validación con valoraciones reservadas elige c = %1.</translation>
    </message>
    <message>
        <source>number of ratings</source>
        <translation>número de valoraciones</translation>
    </message>
    <message>
        <source>restaurants</source>
        <translation>restaurantes</translation>
    </message>
    <message>
        <source>mean stars</source>
        <translation>media de estrellas</translation>
    </message>
    <message>
        <source>top ten</source>
        <translation>diez mejores</translation>
    </message>
    <message>
        <source>Each point is a restaurant.</source>
        <translation>Cada punto es un restaurante.</translation>
    </message>
    <message>
        <source>mean stars so far</source>
        <translation>media de estrellas hasta ahora</translation>
    </message>
    <message>
        <source>mean stars later</source>
        <translation>media de estrellas después</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>sin cambio</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>estrellas</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>estimación</translation>
    </message>
    <message>
        <source>prior</source>
        <translation>a priori</translation>
    </message>
    <message>
        <source>rank  (in each bar, its number of ratings)</source>
        <translation>puesto  (en cada barra, su número de valoraciones)</translation>
    </message>
    <message>
        <source>ratings</source>
        <translation>valoraciones</translation>
    </message>
    <message>
        <source>truth, mean %1</source>
        <translation>verdad, media %1</translation>
    </message>
    <message>
        <source>pseudocount c</source>
        <translation>pseudoconteo c</translation>
    </message>
    <message>
        <source>(estimate − truth)²</source>
        <translation>(estimación − verdad)²</translation>
    </message>
    <message>
        <source>True error</source>
        <translation>Error verdadero</translation>
    </message>
    <message>
        <source>(estimate − rating)²</source>
        <translation>(estimación − valoración)²</translation>
    </message>
    <message>
        <source>Held-out error</source>
        <translation>Error de validación</translation>
    </message>
    <message>
        <source>The probability of each word</source>
        <translation>La probabilidad de cada palabra</translation>
    </message>
    <message>
        <source>(count + c) / (N + c·V) for each of the V words, from a text of N words. The number after a word is its count.

Try c = 1, and watch the missing bars appear.</source>
        <translation>(conteo + c) / (N + c·V) para cada una de las V palabras, a partir de un texto de N palabras. El número que sigue a una palabra es su conteo.

Prueba c = 1 y observa cómo aparecen las barras que faltaban.</translation>
    </message>
    <message>
        <source>Log-likelihood against pseudocount</source>
        <translation>Log-verosimilitud según el pseudoconteo</translation>
    </message>
    <message>
        <source>The mean of ln p(word) over the text seen, and over 500 new words. The text seen always prefers c = 0, where one unseen word makes the new text impossible.

Try dragging the marker to the top of the new text’s curve.</source>
        <translation>La media de ln p(palabra) en el texto visto y en 500 palabras nuevas. El texto visto siempre prefiere c = 0, donde una sola palabra no vista hace imposible el texto nuevo.

Prueba a arrastrar el marcador al máximo de la curva del texto nuevo.</translation>
    </message>
    <message>
        <source>word, and times seen</source>
        <translation>palabra y veces vista</translation>
    </message>
    <message>
        <source>never seen</source>
        <translation>nunca vista</translation>
    </message>
    <message>
        <source>text seen</source>
        <translation>texto visto</translation>
    </message>
    <message>
        <source>new text</source>
        <translation>texto nuevo</translation>
    </message>
    <message>
        <source>log-likelihood per word</source>
        <translation>log-verosimilitud por palabra</translation>
    </message>
    <message>
        <source>true probabilities</source>
        <translation>probabilidades verdaderas</translation>
    </message>
    <message>
        <source>The new text gets probability 0</source>
        <translation>El texto nuevo recibe probabilidad 0</translation>
    </message>
    <message>
        <source>“%1” was never seen, so it gets probability 0, and so does any text that holds it.</source>
        <translation>«%1» no se vio nunca, así que recibe probabilidad 0, igual que cualquier texto que la contenga.</translation>
    </message>
    <message>
        <source>The pseudocount is too large</source>
        <translation>El pseudoconteo es demasiado grande</translation>
    </message>
    <message>
        <source>It makes the probabilities too alike, so c = 1 does better on the new text.</source>
        <translation>Iguala demasiado las probabilidades, así que c = 1 funciona mejor con el texto nuevo.</translation>
    </message>
    <message>
        <source>No unseen words</source>
        <translation>Todas las palabras se han visto</translation>
    </message>
    <message>
        <source>Every word of the new text also occurs in the text that was counted.</source>
        <translation>Todas las palabras del texto nuevo aparecen también en el texto que se contó.</translation>
    </message>
    <message>
        <source>Nothing is ruled out</source>
        <translation>No se descarta nada</translation>
    </message>
    <message>
        <source>“%1” was never seen, yet gets probability %2.</source>
        <translation>«%1» no se vio nunca y, aun así, recibe probabilidad %2.</translation>
    </message>
    <message>
        <source>Log-likelihood, text seen</source>
        <translation>Log-verosim., texto visto</translation>
    </message>
    <message>
        <source>Log-likelihood, new text</source>
        <translation>Log-verosim., texto nuevo</translation>
    </message>
    <message>
        <source>Drag the marker to change the pseudocount</source>
        <translation>Arrastra el marcador para cambiar el pseudoconteo</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>λ · penalty</source>
        <translation>λ · penalización</translation>
    </message>
    <message>
        <source>same %1</source>
        <extracomment>%1 is a formula, such as Σw².</extracomment>
        <translation>igual %1</translation>
    </message>
    <message>
        <source>at this λ</source>
        <translation>con este λ</translation>
    </message>
    <message>
        <source>RSS + λ · penalty</source>
        <translation>SCR + λ · penalización</translation>
    </message>
    <message>
        <source>count</source>
        <translation>número</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>parámetros</translation>
    </message>
    <message>
        <source>non-zero weights</source>
        <translation>pesos no nulos</translation>
    </message>
    <message>
        <source>This needs a model with two weights besides the intercept.</source>
        <translation>Esto requiere un modelo con dos pesos además del intercepto.</translation>
    </message>
    <message>
        <source>Choose two different weights from 1 to %1.</source>
        <translation>Elige dos pesos distintos entre 1 y %1.</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>cero</translation>
    </message>
    <message>
        <source>error contour</source>
        <translation>curva de nivel del error</translation>
    </message>
    <message>
        <source>same error</source>
        <translation>igual error</translation>
    </message>
    <message>
        <source>lowest error</source>
        <translation>error mínimo</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>ajuste</translation>
    </message>
    <message>
        <source>The fit lies where a ring of equal error touches the penalty’s shape</source>
        <translation>El ajuste está donde un anillo de igual error toca la figura de la penalización</translation>
    </message>
    <message>
        <source>Ridge and lasso side by side</source>
        <translation>Ridge y lasso, lado a lado</translation>
    </message>
    <message>
        <source>Both penalties on the same data, at the same λ.</source>
        <translation>Las dos penalizaciones con los mismos datos y el mismo λ.</translation>
    </message>
    <message>
        <source>Loss contours of two weights</source>
        <translation>Curvas de nivel de dos pesos</translation>
    </message>
    <message>
        <source>The error as two weights vary, and the shape that the penalty allows them.</source>
        <translation>El error al variar dos pesos, y la figura dentro de la que los mantiene la penalización.</translation>
    </message>
    <message>
        <source>The weight along the contours’ x axis.</source>
        <translation>El peso del eje x de las curvas de nivel.</translation>
    </message>
    <message>
        <source>Regularization</source>
        <translation>Regularización</translation>
    </message>
    <message>
        <source>The weights along a sweep of λ</source>
        <translation>Los pesos a lo largo de un barrido de λ</translation>
    </message>
    <message>
        <source>The weights minimize Σ(y − ŷ)² + λ · penalty(w). The intercept is free.

Try inputs from 0 to 10 with scaling off: high powers get huge, need only tiny weights, and escape the penalty.</source>
        <translation>Los pesos minimizan Σ(y − ŷ)² + λ · penalización(w). El intercepto queda libre.

Prueba con entradas de 0 a 10 y sin escalado: las potencias altas se hacen enormes, solo necesitan pesos diminutos y escapan a la penalización.</translation>
    </message>
    <message>
        <source>Weights against λ</source>
        <translation>Pesos según λ</translation>
    </message>
    <message>
        <source>Each line is one weight, named by its feature. Of many, only the six largest have a colour. Ridge shrinks them all, but none reaches 0; the lasso sets them to exactly 0, one after another.

Try dragging the marker.</source>
        <translation>Cada línea es un peso, con el nombre de su característica. Si hay muchos, solo los seis mayores tienen color. Ridge los reduce todos, pero ninguno llega a 0; el lasso los deja exactamente en 0, uno tras otro.

Prueba a arrastrar el marcador.</translation>
    </message>
    <message>
        <source>Error against λ</source>
        <translation>Error según λ</translation>
    </message>
    <message>
        <source>The MSE, which is the mean of (y − ŷ)², without the penalty. A larger λ never lowers the training error, but at first it often lowers the test error.

Try finding the bottom of the U.</source>
        <translation>El ECM, que es la media de (y − ŷ)², sin la penalización. Un λ mayor nunca reduce el error de entrenamiento, pero al principio suele reducir el error de prueba.

Intenta encontrar el fondo de la U.</translation>
    </message>
    <message>
        <source>The objective</source>
        <translation>La función objetivo</translation>
    </message>
    <message>
        <source>What the fit minimizes, in its two parts: the residual sum of squares, RSS = Σ(y − ŷ)², and λ · penalty(w). For the penalties that count, each bar is the best model of that size, and the lowest total wins.

Try the penalty on the highest power, and change λ.</source>
        <translation>Lo que minimiza el ajuste, en sus dos partes: la suma de cuadrados de los residuos, SCR = Σ(y − ŷ)², y λ · penalización(w). En las penalizaciones por conteo, cada barra es el mejor modelo de ese tamaño, y gana el total más bajo.

Prueba la penalización de la mayor potencia y cambia λ.</translation>
    </message>
    <message>
        <source>Effective number of parameters</source>
        <translation>Número efectivo de parámetros</translation>
    </message>
    <message>
        <source>Also called degrees of freedom. It counts the intercept: 1 + Σ s²/(s² + λ) for ridge, where s runs over the singular values; for the others, the weights in use. The count of non-zero weights leaves out the intercept.

Try ridge, then the lasso.</source>
        <translation>También se llama grados de libertad. Incluye el intercepto: es 1 + Σ s²/(s² + λ) en ridge, donde s recorre los valores singulares; en las demás, son los pesos en uso. El número de pesos no nulos no incluye el intercepto.

Prueba ridge y luego el lasso.</translation>
    </message>
    <message>
        <source>Two weights</source>
        <translation>Dos pesos</translation>
    </message>
    <message>
        <source>Ellipses of equal training error as two weights vary and the rest stay. The fit is where one of them touches the penalty’s shape. A diamond is often touched at a corner, where a weight is 0; a circle has no corners.

Try raising λ with the lasso.</source>
        <translation>Elipses de igual error de entrenamiento cuando varían dos pesos y los demás quedan fijos. El ajuste está donde una de ellas toca la figura de la penalización. A un rombo lo suelen tocar en un vértice, donde un peso es 0; un círculo no tiene vértices.

Prueba a subir λ con el lasso.</translation>
    </message>
    <message>
        <source>Without scaling the highest power reaches %1. It needs a smaller weight than the low powers, so it is penalized less.</source>
        <translation>Sin escalado, la mayor potencia llega a %1. Necesita un peso menor que las potencias bajas, así que se penaliza menos.</translation>
    </message>
    <message>
        <source>Without scaling the highest power stays below %1. It needs a larger weight than the low powers, so it is penalized more.</source>
        <translation>Sin escalado, la mayor potencia no llega a %1. Necesita un peso mayor que las potencias bajas, así que se penaliza más.</translation>
    </message>
    <message>
        <source>%1, with ridge</source>
        <extracomment>%1 is the name of a score.</extracomment>
        <translation>%1, con ridge</translation>
    </message>
    <message>
        <source>Click a value of λ to switch ridge on</source>
        <translation>Haz clic en un valor de λ para activar ridge</translation>
    </message>
    <message>
        <source>Switch on ridge</source>
        <translation>Activar ridge</translation>
    </message>
    <message>
        <source>Switch on the lasso</source>
        <translation>Activar el lasso</translation>
    </message>
    <message>
        <source>This model has no penalty yet: the curves show what ridge would do.</source>
        <translation>Este modelo aún no tiene penalización: las curvas muestran lo que haría ridge.</translation>
    </message>
    <message>
        <source>This model has only the intercept, which is never penalized.</source>
        <translation>Este modelo solo tiene el intercepto, que nunca se penaliza.</translation>
    </message>
    <message>
        <source>With λ = 0 the penalty does nothing.</source>
        <translation>Con λ = 0, la penalización no hace nada.</translation>
    </message>
    <message>
        <source>With ridge, the effective number of parameters is %2 out of %1.</source>
        <translation>Con ridge, el número efectivo de parámetros es %2 de %1.</translation>
    </message>
    <message>
        <source>At this λ no weight is exactly 0.</source>
        <translation>Con este λ, ningún peso es exactamente 0.</translation>
    </message>
    <message>
        <source>At this λ every weight but the intercept is exactly 0.</source>
        <translation>Con este λ, todos los pesos salvo el intercepto son exactamente 0.</translation>
    </message>
    <message>
        <source>Effective parameters</source>
        <translation>Parámetros efectivos</translation>
    </message>
    <message>
        <source>Non-zero weights</source>
        <translation>Pesos no nulos</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: test MSE</source>
        <translation>%1: ECM de prueba</translation>
    </message>
    <message>
        <source>%1: non-zero weights</source>
        <translation>%1: pesos no nulos</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>This verdict is about your own model: %1.</source>
        <translation>Este veredicto se refiere a tu modelo: %1.</translation>
    </message>
    <message>
        <source>This verdict is about the lasso.</source>
        <translation>Este veredicto se refiere al lasso.</translation>
    </message>
    <message>
        <source>This verdict is about ridge.</source>
        <translation>Este veredicto se refiere a ridge.</translation>
    </message>
    <message>
        <source>At this λ neither penalty sets a weight to exactly 0.</source>
        <translation>Con este λ, ninguna de las dos penalizaciones deja un peso exactamente en 0.</translation>
    </message>
    <message>
        <source>At this λ the lasso keeps only the intercept, and ridge keeps every weight.</source>
        <translation>Con este λ, el lasso solo conserva el intercepto, y ridge conserva todos los pesos.</translation>
    </message>
    <message>
        <source>Drag a marker to set λ</source>
        <translation>Arrastra un marcador para elegir λ</translation>
    </message>
    <message>
        <source>A path follows λ, so it needs a model.penalty: l2, l1, l0 or degree.</source>
        <translation>Una trayectoria recorre λ, así que necesita un valor de model.penalty: l2, l1, l0 o degree.</translation>
    </message>
    <message>
        <source>A surface needs exactly two inputs, and this table has %1. Open it again with two input columns, or go back to synthetic data.</source>
        <translation>Una superficie necesita exactamente dos entradas, y esta tabla tiene %1. Ábrela de nuevo con dos columnas de entrada o vuelve a los datos sintéticos.</translation>
    </message>
    <message>
        <source>The surface is cut off where it leaves the box.</source>
        <translation>La superficie se recorta donde sale de la caja.</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>superficie</translation>
    </message>
    <message>
        <source>True surface</source>
        <translation>Superficie verdadera</translation>
    </message>
    <message>
        <source>The surface that the data really follows.</source>
        <translation>La superficie que siguen en realidad los datos.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Cuenco</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>Silla</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Colinas</translation>
    </message>
    <message>
        <source>Beside a plane</source>
        <translation>Junto a un plano</translation>
    </message>
    <message>
        <source>Shows the least-squares plane through the same points, for comparison.</source>
        <translation>Muestra, para comparar, el plano de mínimos cuadrados de los mismos puntos.</translation>
    </message>
    <message>
        <source>Joins each point to the surface.</source>
        <translation>Une cada punto con la superficie.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>The view’s angle around the upright axis, in degrees.</source>
        <translation>El ángulo de la vista alrededor del eje vertical, en grados.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>The view’s angle above the floor, in degrees.</source>
        <translation>El ángulo de la vista sobre el suelo, en grados.</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Superficies</translation>
    </message>
    <message>
        <source>The fitted surface</source>
        <translation>La superficie ajustada</translation>
    </message>
    <message>
        <source>ŷ = Σ wⱼφⱼ(x₁, x₂), with each training point joined to it by its residual. Points behind the surface show through faintly.

Try dragging to turn it, then raise the degree.</source>
        <translation>ŷ = Σ wⱼφⱼ(x₁, x₂), con cada punto de entrenamiento unido a ella por su residuo. Los puntos que quedan detrás de la superficie se ven tenues.

Prueba a arrastrar para girarla, y luego sube el grado.</translation>
    </message>
    <message>
        <source>The best plane</source>
        <translation>El mejor plano</translation>
    </message>
    <message>
        <source>ŷ = w₀ + w₁x₁ + w₂x₂ by least squares, on the same points.

Try turning it until you see it edge on: the residuals show the shape that it misses.</source>
        <translation>ŷ = w₀ + w₁x₁ + w₂x₂ por mínimos cuadrados, con los mismos puntos.

Prueba a girarlo hasta verlo de canto: los residuos muestran la forma que no capta.</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>Lines along which ŷ is constant, with deeper colour where it is higher.

Try degree 1: a plane’s contours are straight and evenly spaced.</source>
        <translation>Las curvas a lo largo de las cuales ŷ es constante, con un color más intenso donde es mayor.

Prueba el grado 1: las curvas de nivel de un plano son rectas y equidistantes.</translation>
    </message>
    <message>
        <source>The weight wⱼ of each term. A cross term such as x₁·x₂ lets the effect of one input depend on the other.

Try the saddle, which is nothing but that term.</source>
        <translation>El peso wⱼ de cada término. Un término cruzado como x₁·x₂ permite que el efecto de una entrada dependa de la otra.

Prueba la silla, que no es más que ese término.</translation>
    </message>
    <message>
        <source>Training and test error</source>
        <translation>Error de entrenamiento y de prueba</translation>
    </message>
    <message>
        <source>The MSE, which is the mean of (y − ŷ)², as the model grows. With two inputs, degree d has (d + 1)(d + 2)/2 weights, so overfitting sets in early.

Try dragging the marker to degree 7.</source>
        <translation>El ECM, que es la media de (y − ŷ)², a medida que crece el modelo. Con dos entradas, el grado d tiene (d + 1)(d + 2)/2 pesos, así que el sobreajuste llega pronto.

Prueba a arrastrar el marcador hasta el grado 7.</translation>
    </message>
    <message>
        <source>height above the floor</source>
        <translation>altura sobre el suelo</translation>
    </message>
    <message>
        <source>%1: test MSE %2</source>
        <translation>%1: ECM de prueba %2</translation>
    </message>
    <message>
        <source>Drag the surface to turn it</source>
        <translation>Arrastra la superficie para girarla</translation>
    </message>
    <message>
        <source>trend</source>
        <translation>tendencia</translation>
    </message>
    <message>
        <source>Residuals of %1</source>
        <extracomment>%1 is a model, such as “degree 3” or “cubic spline, 4 knots”.</extracomment>
        <translation>Residuos: %1</translation>
    </message>
    <message>
        <source>fitted value ŷ</source>
        <translation>valor ajustado ŷ</translation>
    </message>
    <message>
        <source>residual y − ŷ</source>
        <translation>residuo y − ŷ</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>residuo</translation>
    </message>
    <message>
        <source>No residuals</source>
        <translation>No hay residuos</translation>
    </message>
    <message>
        <source>The fit passes through every training point, so the residuals can show nothing.</source>
        <translation>El ajuste pasa por todos los puntos de entrenamiento, así que los residuos no pueden mostrar nada.</translation>
    </message>
    <message>
        <source>No trend can be drawn</source>
        <translation>No se puede trazar una tendencia</translation>
    </message>
    <message>
        <source>A trend needs different fitted values, and five more points than weights.</source>
        <translation>Una tendencia necesita valores ajustados distintos, y cinco puntos más que pesos.</translation>
    </message>
    <message>
        <source>The residuals have a trend</source>
        <translation>Los residuos tienen una tendencia</translation>
    </message>
    <message>
        <source>The fit misses part of the pattern. Noise alone would rarely give so clear a trend: the p-value is below 0.01.</source>
        <translation>El ajuste no capta parte del patrón. El ruido por sí solo rara vez daría una tendencia tan clara: el valor p es menor que 0.01.</translation>
    </message>
    <message>
        <source>No clear trend in the residuals</source>
        <translation>Sin tendencia clara en los residuos</translation>
    </message>
    <message>
        <source>Noise alone could give a trend like this: the p-value is %1. That does not prove a good fit, because this plot cannot show overfitting.</source>
        <translation>El ruido por sí solo podría dar una tendencia así: el valor p es %1. Eso no demuestra que el ajuste sea bueno, porque este gráfico no puede mostrar el sobreajuste.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>punto atípico</translation>
    </message>
    <message>
        <source>Leverage %1</source>
        <translation>Apalancamiento %1</translation>
    </message>
    <message>
        <source>The fit before and after one point is moved</source>
        <translation>El ajuste antes y después de mover un punto</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movido</translation>
    </message>
    <message>
        <source>leverage</source>
        <translation>apalancamiento</translation>
    </message>
    <message>
        <source>I′ is the identity matrix with a 0 for the intercept, which is not penalized.</source>
        <translation>I′ es la matriz identidad con un 0 para el intercepto, que no se penaliza.</translation>
    </message>
    <message>
        <source>standard error</source>
        <translation>error estándar</translation>
    </message>
    <message>
        <source>The cuts were chosen from these same points, so the standard errors and p-values are too small.</source>
        <translation>Los cortes se eligieron con estos mismos puntos, así que los errores estándar y los valores p son demasiado pequeños.</translation>
    </message>
    <message>
        <source>The normal equations, the table of coefficients, the residuals, or each point’s leverage.</source>
        <translation>Las ecuaciones normales, la tabla de coeficientes, los residuos o el apalancamiento de cada punto.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrices</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Coeficientes</translation>
    </message>
    <message>
        <source>Leverage</source>
        <translation>Apalancamiento</translation>
    </message>
    <message>
        <source>Size of the outlier</source>
        <translation>Tamaño del atípico</translation>
    </message>
    <message>
        <source>How far one point is moved up, to see how far the fit follows.</source>
        <translation>Cuánto se sube un punto, para ver hasta dónde lo sigue el ajuste.</translation>
    </message>
    <message>
        <source>These plots need least squares</source>
        <translation>Estos gráficos necesitan mínimos cuadrados</translation>
    </message>
    <message>
        <source>Only squared loss, with ridge or with no penalty, leads to the normal equations. The plots show your model with squared loss and no penalty.</source>
        <translation>Solo la pérdida cuadrática, con ridge o sin penalización, lleva a las ecuaciones normales. Los gráficos muestran tu modelo con pérdida cuadrática y sin penalización.</translation>
    </message>
    <message>
        <source>Use plain least squares</source>
        <translation>Usar mínimos cuadrados ordinarios</translation>
    </message>
    <message>
        <source>Φ has more than %1 entries, which is the most that can be printed. Use fewer rows or features.</source>
        <translation>Φ tiene más de %1 elementos, que es el máximo que se puede imprimir. Usa menos filas o características.</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Los cálculos</translation>
    </message>
    <message>
        <source>The matrices of the normal equations, residuals and leverage</source>
        <translation>Las matrices de las ecuaciones normales, los residuos y el apalancamiento</translation>
    </message>
    <message>
        <source>The training points and the fit. The upright strokes are the residuals.

Try dragging a point, and watch which numbers change.</source>
        <translation>Los puntos de entrenamiento y el ajuste. Los trazos verticales son los residuos.

Prueba a arrastrar un punto y observa qué números cambian.</translation>
    </message>
    <message>
        <source>The design matrix</source>
        <translation>La matriz de diseño</translation>
    </message>
    <message>
        <source>Φ has a row for each training point, and a column for each feature.

Try hovering over a number to find its point and its feature.</source>
        <translation>Φ tiene una fila por cada punto de entrenamiento y una columna por cada característica.

Prueba a señalar un número para encontrar su punto y su característica.</translation>
    </message>
    <message>
        <source>The normal equations</source>
        <translation>Las ecuaciones normales</translation>
    </message>
    <message>
        <source>At the least squared error its gradient is 0, which gives ΦᵀΦw = Φᵀy. Each entry of ΦᵀΦ is the sum of the products of two columns of Φ. Fitlab finds the same w by a way that loses fewer digits.

Try ridge, and watch the diagonal.</source>
        <translation>Donde el error cuadrático es mínimo, su gradiente es 0, lo que da ΦᵀΦw = Φᵀy. Cada elemento de ΦᵀΦ es la suma de los productos de dos columnas de Φ. Fitlab obtiene el mismo w con un método que pierde menos cifras.

Prueba ridge y observa la diagonal.</translation>
    </message>
    <message>
        <source>Each column of Φ holds one of these curves, read off at the training inputs.

Try hovering over a curve.</source>
        <translation>Cada columna de Φ contiene una de estas curvas, evaluada en las entradas de entrenamiento.

Prueba a señalar una curva.</translation>
    </message>
    <message>
        <source>Residuals against fitted values</source>
        <translation>Residuos frente a valores ajustados</translation>
    </message>
    <message>
        <source>If the model is right, the residuals are only noise and lie in a flat band around 0. The trend is a cubic fitted to them.

Try pinning a fit, and changing the degree.</source>
        <translation>Si el modelo es correcto, los residuos son solo ruido y forman una banda horizontal en torno a 0. La tendencia es una cúbica ajustada a ellos.

Prueba a fijar un ajuste y cambiar el grado.</translation>
    </message>
    <message>
        <source>The same outlier in two places</source>
        <translation>El mismo punto atípico en dos lugares</translation>
    </message>
    <message>
        <source>The points with the lowest and the highest leverage are each moved up by the same amount.

Try a higher degree.</source>
        <translation>El punto de menor apalancamiento y el de mayor se suben, por separado, la misma cantidad.

Prueba un grado más alto.</translation>
    </message>
    <message>
        <source>If a point moves up by 1, the fit there moves up by the point’s leverage. It depends on the inputs, and not on y.

Try random spacing, and find a point that stands alone.</source>
        <translation>Si un punto sube 1, el ajuste sube en ese lugar tanto como el apalancamiento del punto. Este depende de las entradas, no de y.

Prueba el espaciado al azar y busca un punto aislado.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>no definido</translation>
    </message>
    <message>
        <source>Residual standard error</source>
        <translation>Error estándar residual</translation>
    </message>
    <message>
        <source>These plots need model.loss=squared, and model.penalty=none or l2.</source>
        <translation>Estos gráficos necesitan model.loss=squared, y model.penalty=none o l2.</translation>
    </message>
    <message>
        <source>Ridge adds λ to the diagonal</source>
        <translation>Ridge suma λ a la diagonal</translation>
    </message>
    <message>
        <source>Each weight but the intercept gets λ = %1 added to its own equation. The equations then always have exactly one solution.</source>
        <translation>A cada peso, salvo al intercepto, se le suma λ = %1 en su propia ecuación. Así las ecuaciones siempre tienen una única solución.</translation>
    </message>
    <message>
        <source>These equations have many solutions</source>
        <translation>Estas ecuaciones tienen muchas soluciones</translation>
    </message>
    <message>
        <source>Least squares solves ΦᵀΦw = Φᵀy, which has one equation for each weight.</source>
        <translation>El método de mínimos cuadrados resuelve ΦᵀΦw = Φᵀy, que tiene una ecuación por cada peso.</translation>
    </message>
    <message>
        <source>The cuts were chosen first, from the same points.</source>
        <translation>Los cortes se eligieron antes, con los mismos puntos.</translation>
    </message>
    <message>
        <source>ΦᵀΦ does not depend on y.</source>
        <translation>ΦᵀΦ no depende de y.</translation>
    </message>
    <message>
        <source>Use the unscaled inputs</source>
        <translation>Usar las entradas sin escalar</translation>
    </message>
    <message>
        <source>No p-values</source>
        <translation>No hay valores p</translation>
    </message>
    <message>
        <source>Only an intercept</source>
        <translation>Solo un intercepto</translation>
    </message>
    <message>
        <source>Its estimate is the mean of y.</source>
        <translation>Su estimación es la media de y.</translation>
    </message>
    <message>
        <source>Coefficients with p &lt; 0.05: %1 of %2</source>
        <translation>Coeficientes con p &lt; 0.05: %1 de %2</translation>
    </message>
    <message>
        <source>A small p-value means that a term adds to what the others explain. A large p-value does not show that its coefficient is 0. The intercept is not counted.</source>
        <translation>Un valor p pequeño significa que un término añade algo a lo que explican los demás. Un valor p grande no demuestra que su coeficiente sea 0. No se cuenta el intercepto.</translation>
    </message>
    <message>
        <source>Every point has leverage %1</source>
        <translation>Todos los puntos tienen apalancamiento %1</translation>
    </message>
    <message>
        <source>When a point moves by %1, the fit there moves by %2.</source>
        <translation>Cuando un punto se mueve %1, el ajuste se mueve %2 en ese lugar.</translation>
    </message>
    <message>
        <source>Leverage runs from %1 to %2</source>
        <translation>El apalancamiento va de %1 a %2</translation>
    </message>
    <message>
        <source>When the point with the most leverage moves by %1, the fit there moves by %3. At the point with the least, it moves by %2.</source>
        <translation>Cuando el punto de mayor apalancamiento se mueve %1, el ajuste se mueve %3 en ese lugar. En el punto de menor apalancamiento, se mueve %2.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Answered in an earlier version</source>
        <translation>Respondido en una versión anterior</translation>
    </message>
    <message>
        <source>Choices and numbers that were right without seeing the result: %1 of %2</source>
        <translation>Opciones y números acertados sin ver el resultado: %1 de %2</translation>
    </message>
    <message>
        <source>Sketches and written answers given: %1 of %2</source>
        <translation>Bocetos y respuestas escritas: %1 de %2</translation>
    </message>
    <message>
        <source>Goals reached: %1 of %2</source>
        <translation>Metas alcanzadas: %1 de %2</translation>
    </message>
    <message>
        <source>The right choice is “%1”.</source>
        <translation>La opción correcta es «%1».</translation>
    </message>
    <message>
        <source>This answer was given after the result had been shown.</source>
        <translation>Esta respuesta se dio después de mostrarse el resultado.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Not right</source>
        <translation>Incorrecto</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondido</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugado</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Meta alcanzada</translation>
    </message>
    <message>
        <source>Goal not reached</source>
        <translation>Meta no alcanzada</translation>
    </message>
    <message>
        <source>Your test error is %1, and no model that Fitlab tried has a lower one. The noise alone causes an error of about %2.</source>
        <translation>Tu error de prueba es %1, y ningún modelo que Fitlab haya probado tiene uno menor. El ruido por sí solo causa un error de alrededor de %2.</translation>
    </message>
    <message>
        <source>Your test error is %1. The lowest that Fitlab found is %2, with this model: %3. The noise alone causes an error of about %4.</source>
        <translation>Tu error de prueba es %1. El menor que encontró Fitlab es %2, con este modelo: %3. El ruido por sí solo causa un error de alrededor de %4.</translation>
    </message>
    <message>
        <source>“%1” must be a comparison such as test_error &lt; 0.1.</source>
        <translation>«%1» debe ser una comparación como test_error &lt; 0.1.</translation>
    </message>
    <message>
        <source>“%1” must be a number, a result such as test_error, a number parameter such as model.degree, or a multiple such as 2 * noise.</source>
        <translation>«%1» debe ser un número, un resultado como test_error, un parámetro numérico como model.degree o un múltiplo como 2 * noise.</translation>
    </message>
    <message>
        <source>“%1” is %2, which is too high.</source>
        <extracomment>%1 is the label of a score or a control, and %2 its value.</extracomment>
        <translation>«%1» vale %2, que es demasiado.</translation>
    </message>
    <message>
        <source>“%1” is %2, which is too low.</source>
        <translation>«%1» vale %2, que es demasiado poco.</translation>
    </message>
    <message>
        <source>“%1” is %2, and must be %3.</source>
        <extracomment>%1 is the label of a score or a control. %2 and %3 are numbers.</extracomment>
        <translation>«%1» vale %2, y debe ser %3.</translation>
    </message>
    <message>
        <source>“%1” is %2, and must be at most %3.</source>
        <translation>«%1» vale %2, y debe ser como máximo %3.</translation>
    </message>
    <message>
        <source>“%1” is %2, and must be at least %3.</source>
        <translation>«%1» vale %2, y debe ser al menos %3.</translation>
    </message>
    <message>
        <source>“%1” is %2, and must be below %3.</source>
        <translation>«%1» vale %2, y debe ser menor que %3.</translation>
    </message>
    <message>
        <source>“%1” is %2, and must be above %3.</source>
        <translation>«%1» vale %2, y debe ser mayor que %3.</translation>
    </message>
    <message>
        <source>This does not reach the goal.</source>
        <translation>Así no se alcanza la meta.</translation>
    </message>
    <message>
        <source>You have drawn new data. Press ↺ to go back to the data of this step.</source>
        <translation>Has generado datos nuevos. Pulsa ↺ para volver a los datos de este paso.</translation>
    </message>
    <message>
        <source>Adjusted R²</source>
        <translation>R² ajustado</translation>
    </message>
    <message>
        <source>adjusted R²</source>
        <translation>R² ajustado</translation>
    </message>
    <message>
        <source>R² with a charge for each weight: 1 − (1 − R²)(N − 1) / (N − M), for N points and M weights. Unlike R², it can fall when a feature is added.</source>
        <translation>El R² con un descuento por cada peso: 1 − (1 − R²)(N − 1) / (N − M), con N puntos y M pesos. A diferencia del R², puede bajar al añadir una característica.</translation>
    </message>
    <message>
        <source>AIC and BIC</source>
        <translation>AIC y BIC</translation>
    </message>
    <message>
        <source>Scores for choosing a model without held-out data. Each is −2 times the log-likelihood, plus a charge for each parameter: 2 in AIC, and ln N in BIC, for N points. Lower is better.</source>
        <translation>Criterios para elegir un modelo sin datos reservados. Cada uno es −2 veces la log-verosimilitud, más un costo por cada parámetro: 2 en el AIC y ln N en el BIC, con N puntos. Cuanto menor, mejor.</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>The family of features that a model uses, such as powers of x or RBFs. The model is a weighted sum of them, so it is called linear even when the features are curved.</source>
        <translation>La familia de características que usa un modelo, como las potencias de x o las RBF. El modelo es una suma ponderada de ellas, por eso se llama lineal aunque las características sean curvas.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>The training rows that one step of gradient descent uses. A full batch has all of them, and stochastic descent takes one row at random.</source>
        <translation>Las filas de entrenamiento que usa un paso del descenso de gradiente. Un lote completo las tiene todas, y el descenso estocástico toma una fila al azar.</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>The gap between the truth and the mean of many fits, each to a new data set. One fit alone does not show it. It is not the same as the intercept w₀.</source>
        <translation>La diferencia entre la verdad y la media de muchos ajustes, cada uno a un conjunto de datos nuevo. Un solo ajuste no lo muestra. No es lo mismo que el intercepto w₀.</translation>
    </message>
    <message>
        <source>Bootstrap</source>
        <translation>Bootstrap</translation>
    </message>
    <message>
        <source>A way to imitate new data sets. Each is made by drawing rows at random from the data that you have, and a row may be drawn more than once.</source>
        <translation>Una forma de imitar conjuntos de datos nuevos. Cada uno se forma tomando filas al azar de los datos que tienes, y una fila puede salir más de una vez.</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Coeficiente</translation>
    </message>
    <message>
        <source>Another name for a weight. A table of coefficients gives the weights in the data’s own units.</source>
        <translation>Otro nombre para un peso. Una tabla de coeficientes da los pesos en las unidades de los datos.</translation>
    </message>
    <message>
        <source>Confidence interval</source>
        <translation>Intervalo de confianza</translation>
    </message>
    <message>
        <source>A range for a coefficient, or for the mean of y at one x. If the model is right, a 95% interval holds the true value for 95% of all data sets. It shrinks toward 0 with more data.</source>
        <translation>Un rango para un coeficiente, o para la media de y en un valor de x. Si el modelo es correcto, un intervalo del 95% contiene el valor verdadero en el 95% de todos los conjuntos de datos. Con más datos, su ancho tiende a 0.</translation>
    </message>
    <message>
        <source>A table that counts the rows by their true class and their predicted class. Its diagonal holds those that are predicted correctly.</source>
        <translation>Una tabla que cuenta las filas según su clase verdadera y su clase predicha. Su diagonal contiene las que se predicen bien.</translation>
    </message>
    <message>
        <source>A way to estimate the error on new data. The training rows are split into parts, called folds. Each fold is held out once for validation, while the model is fitted to the others.</source>
        <translation>Una forma de estimar el error con datos nuevos. Las filas de entrenamiento se dividen en partes, llamadas pliegues. Cada pliegue se reserva una vez para validar, mientras el modelo se ajusta a los demás.</translation>
    </message>
    <message>
        <source>Curse of dimensionality</source>
        <translation>Maldición de la dimensionalidad</translation>
    </message>
    <message>
        <source>With many inputs, almost no point has a close neighbour. So a flexible model needs far more data.</source>
        <translation>Con muchas entradas, casi ningún punto tiene un vecino cercano. Por eso un modelo flexible necesita muchísimos más datos.</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation>Frontera de decisión</translation>
    </message>
    <message>
        <source>The line or curve at which a classifier changes from one class to another.</source>
        <translation>La recta o curva en la que un clasificador cambia de una clase a otra.</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>The highest power of x in a polynomial. Degree 1 is a straight line, and degree 2 is a parabola.</source>
        <translation>La mayor potencia de x en un polinomio. El grado 1 es una recta, y el grado 2, una parábola.</translation>
    </message>
    <message>
        <source>Design matrix</source>
        <translation>Matriz de diseño</translation>
    </message>
    <message>
        <source>The matrix Φ, often written X. It has a row for each training point, and a column for each feature.</source>
        <translation>La matriz Φ, que a menudo se escribe X. Tiene una fila por cada punto de entrenamiento y una columna por cada característica.</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>Parada temprana</translation>
    </message>
    <message>
        <source>Ending gradient descent before it reaches the lowest training loss, so that it does not yet follow the noise. It is a kind of regularization.</source>
        <translation>Terminar el descenso de gradiente antes de que alcance la menor pérdida de entrenamiento, para que aún no siga el ruido. Es una forma de regularización.</translation>
    </message>
    <message>
        <source>A measure of how freely a fit can follow the data, also called its degrees of freedom. It includes the intercept. A penalty makes it smaller than the number of parameters.</source>
        <translation>Una medida de la libertad con que un ajuste puede seguir los datos, también llamada grados de libertad. Incluye el intercepto. Una penalización lo hace menor que el número de parámetros.</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Tasa de error</translation>
    </message>
    <message>
        <source>error rate</source>
        <translation>tasa de error</translation>
    </message>
    <message>
        <source>The share of rows whose class is predicted wrongly. The accuracy is the share that is predicted correctly.</source>
        <translation>La proporción de filas cuya clase se predice mal. La exactitud es la proporción que se predice bien.</translation>
    </message>
    <message>
        <source>The probability of the training targets under a model, averaged over its prior. It is also called the marginal likelihood.</source>
        <translation>La probabilidad de los valores objetivo de entrenamiento según un modelo, promediada sobre su distribución a priori. También se llama verosimilitud marginal.</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>Extrapolación</translation>
    </message>
    <message>
        <source>Predicting beyond the range of the training inputs, where the data cannot check the model.</source>
        <translation>Predecir fuera del rango de las entradas de entrenamiento, donde los datos no pueden comprobar el modelo.</translation>
    </message>
    <message>
        <source>F statistic</source>
        <translation>Estadístico F</translation>
    </message>
    <message>
        <source>The variation that a fit explains for each weight besides the intercept, divided by the estimated variance of the noise. It tests whether any of the features helps.</source>
        <translation>La variación que explica un ajuste por cada peso distinto del intercepto, dividida por la varianza estimada del ruido. Contrasta si alguna de las características ayuda.</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Característica</translation>
    </message>
    <message>
        <source>A number φ(x) that is computed from the input, such as x². The model multiplies it by a weight.</source>
        <translation>Un número φ(x) que se calcula a partir de la entrada, como x². El modelo lo multiplica por un peso.</translation>
    </message>
    <message>
        <source>Gamma, γ</source>
        <translation>Gamma, γ</translation>
    </message>
    <message>
        <source>The number that sets how sharp a feature is. A larger γ makes an RBF narrower, and a sigmoid steeper.</source>
        <translation>El número que determina lo brusca que es una característica. Un γ mayor hace más estrecha una RBF y más empinada una sigmoide.</translation>
    </message>
    <message>
        <source>A way to find the weights in small steps. Each step goes in the direction in which the loss falls fastest. The step size η is also called the learning rate.</source>
        <translation>Una forma de hallar los pesos a pasos pequeños. Cada paso va en la dirección en que la pérdida baja más rápido. El tamaño de paso η también se llama tasa de aprendizaje.</translation>
    </message>
    <message>
        <source>Hyperparameter</source>
        <translation>Hiperparámetro</translation>
    </message>
    <message>
        <source>A setting that you choose before the fit, such as the degree, γ or λ. Choose it by validation.</source>
        <translation>Un valor que eliges antes del ajuste, como el grado, γ o λ. Elígelo por validación.</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Intercepto</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>intercepto</translation>
    </message>
    <message>
        <source>The constant term w₀ of a model. No penalty applies to it, and the count of non-zero weights leaves it out.</source>
        <translation>El término constante w₀ de un modelo, también llamado término independiente. No se penaliza, y el número de pesos no nulos no lo incluye.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Fluctuación</translation>
    </message>
    <message>
        <source>The movement of gradient descent around the minimum when it does not settle there. More steps do not remove it, but a lower η makes it smaller.</source>
        <translation>El movimiento del descenso de gradiente alrededor del mínimo cuando no se asienta en él. Más pasos no la eliminan, pero un η menor la reduce.</translation>
    </message>
    <message>
        <source>Lambda, λ</source>
        <translation>Lambda, λ</translation>
    </message>
    <message>
        <source>The strength of the penalty. A larger λ gives a simpler fit.</source>
        <translation>La intensidad de la penalización. Un λ mayor da un ajuste más simple.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>lasso</source>
        <translation>lasso</translation>
    </message>
    <message>
        <source>The penalty Σ|wⱼ|. It sets some weights to exactly 0, and so selects features.</source>
        <translation>La penalización Σ|wⱼ|. Deja algunos pesos exactamente en 0, y así selecciona características.</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Curva de aprendizaje</translation>
    </message>
    <message>
        <source>A plot of the training error and the test error against the number of training points. It shows whether more data would help.</source>
        <translation>Un gráfico del error de entrenamiento y del error de prueba frente al número de puntos de entrenamiento. Muestra si más datos ayudarían.</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>Mínimos cuadrados</translation>
    </message>
    <message>
        <source>The method that chooses the weights with the smallest sum of squared residuals.</source>
        <translation>El método que elige los pesos con la menor suma de residuos al cuadrado.</translation>
    </message>
    <message>
        <source>How far the fit at a point moves when that point moves up by 1. It is the diagonal of the hat matrix.</source>
        <translation>Cuánto se mueve el ajuste en un punto cuando ese punto sube 1. Es la diagonal de la matriz sombrero.</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Verosimilitud</translation>
    </message>
    <message>
        <source>The probability that a model gives to the data that was seen.</source>
        <translation>La probabilidad que un modelo da a los datos observados.</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Pérdida logarítmica</translation>
    </message>
    <message>
        <source>log loss</source>
        <translation>pérdida logarítmica</translation>
    </message>
    <message>
        <source>The mean of −ln p, where p is the probability that the model gives to the true class. A confident mistake makes it very large.</source>
        <translation>La media de −ln p, donde p es la probabilidad que el modelo da a la clase verdadera. Un fallo cometido con mucha seguridad la hace muy grande.</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Regresión logística</translation>
    </message>
    <message>
        <source>A classifier that turns a weighted sum of features, s, into the probability 1 / (1 + exp(−s)). Its weights minimize the log loss.</source>
        <translation>Un clasificador que convierte una suma ponderada de características, s, en la probabilidad 1 / (1 + exp(−s)). Sus pesos minimizan la pérdida logarítmica.</translation>
    </message>
    <message>
        <source>The measure of error that a fit minimizes on the training rows. Most often it is the sum of squared residuals.</source>
        <translation>La medida del error que un ajuste minimiza en las filas de entrenamiento. Lo más habitual es que sea la suma de los residuos al cuadrado.</translation>
    </message>
    <message>
        <source>The mean absolute error: the mean of |y − ŷ|. An outlier raises it less than it raises the MSE.</source>
        <translation>El error absoluto medio: la media de |y − ŷ|. Un punto atípico lo aumenta menos que al ECM.</translation>
    </message>
    <message>
        <source>The mean squared error: the mean of (y − ŷ)² over some rows. For regression, the training, validation and test errors are all MSEs.</source>
        <translation>El error cuadrático medio: la media de (y − ŷ)² en unas filas. En regresión, los errores de entrenamiento, de validación y de prueba son todos ECM.</translation>
    </message>
    <message>
        <source>The part of y that the inputs do not determine. No model can expect a test error below its variance σ², which is called the noise floor.</source>
        <translation>La parte de y que las entradas no determinan. Ningún modelo puede esperar un error de prueba menor que su varianza σ², que se llama error irreducible.</translation>
    </message>
    <message>
        <source>Normal equations</source>
        <translation>Ecuaciones normales</translation>
    </message>
    <message>
        <source>The equations ΦᵀΦw = Φᵀy, one for each weight. Their solution is the least squares fit.</source>
        <translation>Las ecuaciones ΦᵀΦw = Φᵀy, una por cada peso. Su solución es el ajuste por mínimos cuadrados.</translation>
    </message>
    <message>
        <source>One-standard-error rule</source>
        <translation>Regla de un error estándar</translation>
    </message>
    <message>
        <source>A rule for choosing a model. Find the lowest validation error, and add one standard error to it. Then take the simplest model whose validation error is not above that sum.</source>
        <translation>Una regla para elegir un modelo. Busca el menor error de validación y súmale un error estándar. Luego toma el modelo más simple cuyo error de validación no supere esa suma.</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>Punto atípico</translation>
    </message>
    <message>
        <source>A point whose y lies far from the pattern of the others. It moves the fit most when it also has high leverage.</source>
        <translation>Un punto cuya y queda lejos del patrón de los demás. Mueve más el ajuste cuando además tiene mucho apalancamiento.</translation>
    </message>
    <message>
        <source>A model overfits when it follows the chance details of its training rows, and so predicts new rows badly. A gap between training error and test error is not enough to show it.</source>
        <translation>Un modelo sobreajusta cuando sigue los detalles casuales de sus filas de entrenamiento, y por eso predice mal las filas nuevas. Una diferencia entre el error de entrenamiento y el de prueba no basta para demostrarlo.</translation>
    </message>
    <message>
        <source>p-value</source>
        <translation>Valor p</translation>
    </message>
    <message>
        <source>The probability of a result at least as extreme as the one seen, if there were really no effect.</source>
        <translation>La probabilidad de un resultado al menos tan extremo como el observado, si en realidad no hubiera ningún efecto.</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalización</translation>
    </message>
    <message>
        <source>A cost for large or many weights, which is added to the loss so that the fit is simpler. Using a penalty is called regularization.</source>
        <translation>Un costo por tener pesos grandes o numerosos, que se suma a la pérdida para que el ajuste sea más simple. Usar una penalización se llama regularización.</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>Distribución a posteriori</translation>
    </message>
    <message>
        <source>The probability of each set of weights after the data is seen. It is proportional to the prior times the likelihood.</source>
        <translation>La probabilidad de cada conjunto de pesos después de ver los datos. Es proporcional a la distribución a priori por la verosimilitud.</translation>
    </message>
    <message>
        <source>Prediction interval</source>
        <translation>Intervalo de predicción</translation>
    </message>
    <message>
        <source>A range for the y of one new point. It includes that point’s noise, so it is wider than the confidence interval, and does not shrink to 0.</source>
        <translation>Un rango para la y de un punto nuevo. Incluye el ruido de ese punto, así que es más ancho que el intervalo de confianza y no se reduce a 0.</translation>
    </message>
    <message>
        <source>What a model assumes before it sees the data, such as a probability for each set of weights.</source>
        <translation>Lo que un modelo supone antes de ver los datos, como una probabilidad para cada conjunto de pesos.</translation>
    </message>
    <message>
        <source>Pseudocount</source>
        <translation>Pseudoconteo</translation>
    </message>
    <message>
        <source>The number of pretend observations that are added to the real ones. They pull an estimate toward a first guess, most strongly when there is little real data.</source>
        <translation>El número de observaciones ficticias que se añaden a las reales. Acercan la estimación a una suposición inicial, sobre todo cuando hay pocos datos reales.</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>The share of the variation in y that a fit explains: 1 − RSS / TSS, where TSS is the sum of the squared gaps between y and its mean. It is also called R squared, or the coefficient of determination. In least squares, adding a feature never lowers it on the training rows.</source>
        <translation>La proporción de la variación de y que explica un ajuste: 1 − SCR / SCT, donde SCT es la suma de los cuadrados de las diferencias entre y y su media. También se llama R cuadrado o coeficiente de determinación. En mínimos cuadrados, añadir una característica nunca lo reduce en las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>RBF</source>
        <translation>RBF</translation>
    </message>
    <message>
        <source>A radial basis function: the bump exp(−γ‖x − μ‖²) around a centre μ.</source>
        <translation>Una función de base radial: la campana exp(−γ‖x − μ‖²) alrededor de un centro μ.</translation>
    </message>
    <message>
        <source>Regression to the mean</source>
        <translation>Regresión a la media</translation>
    </message>
    <message>
        <source>An extreme result is partly luck, so the next one is usually closer to the average.</source>
        <translation>Un resultado extremo se debe en parte a la suerte, así que el siguiente suele estar más cerca del promedio.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>The gap y − ŷ between a point and the fit.</source>
        <translation>La diferencia y − ŷ entre un punto y el ajuste.</translation>
    </message>
    <message>
        <source>An estimate of the standard deviation of the noise: √(RSS / (N − M)), for N points and M weights.</source>
        <translation>Una estimación de la desviación estándar del ruido: √(SCR / (N − M)), con N puntos y M pesos.</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>ridge</translation>
    </message>
    <message>
        <source>The penalty Σwⱼ². It makes the weights smaller, but does not set them to 0.</source>
        <translation>La penalización Σwⱼ². Reduce los pesos, pero no los deja en 0.</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RECM</translation>
    </message>
    <message>
        <source>The root mean squared error: the square root of the MSE. It has the units of y.</source>
        <translation>La raíz del error cuadrático medio: la raíz cuadrada del ECM. Tiene las unidades de y.</translation>
    </message>
    <message>
        <source>RSS</source>
        <translation>SCR</translation>
    </message>
    <message>
        <source>The residual sum of squares, Σ(y − ŷ)². It is N times the training MSE.</source>
        <translation>La suma de cuadrados de los residuos, Σ(y − ŷ)². Es N veces el ECM de entrenamiento.</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>Shifting and stretching each input to a standard range before the fit. With it, a good γ or λ does not depend on the units of the inputs.</source>
        <translation>Desplazar y estirar cada entrada hasta un rango estándar antes del ajuste. Así, un buen γ o λ no depende de las unidades de las entradas.</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>Spline</translation>
    </message>
    <message>
        <source>A curve made of pieces of polynomials, which are joined smoothly at places called knots.</source>
        <translation>Una curva formada por tramos de polinomios, que se unen con suavidad en unos lugares llamados nodos.</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Error estándar</translation>
    </message>
    <message>
        <source>A measure of how much an estimate would change if the data were drawn again. Its short name is SE.</source>
        <translation>Una medida de cuánto cambiaría una estimación si se volvieran a tomar los datos. Se abrevia EE.</translation>
    </message>
    <message>
        <source>t statistic</source>
        <translation>Estadístico t</translation>
    </message>
    <message>
        <source>A coefficient divided by its standard error. A value far from 0 gives a small p-value.</source>
        <translation>Un coeficiente dividido por su error estándar. Un valor alejado de 0 da un valor p pequeño.</translation>
    </message>
    <message>
        <source>Test error</source>
        <translation>Error de prueba</translation>
    </message>
    <message>
        <source>The error on rows that played no part in fitting or choosing the model.</source>
        <translation>El error en filas que no intervinieron en el ajuste ni en la elección del modelo.</translation>
    </message>
    <message>
        <source>Training error</source>
        <translation>Error de entrenamiento</translation>
    </message>
    <message>
        <source>The error on the rows that the model was fitted to. It is usually lower than the error on new rows.</source>
        <translation>El error en las filas a las que se ajustó el modelo. Suele ser menor que el error en filas nuevas.</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Verdad</translation>
    </message>
    <message>
        <source>The function that the data comes from, before noise is added. It is known only for synthetic data.</source>
        <translation>La función verdadera, de la que proceden los datos antes de sumarles el ruido. Solo se conoce con datos sintéticos.</translation>
    </message>
    <message>
        <source>A model underfits when it is not flexible enough to follow the truth, even without noise. More data does not make up for a model that is too simple.</source>
        <translation>Un modelo subajusta cuando no es lo bastante flexible para seguir la función verdadera, ni siquiera sin ruido. Más datos no compensan un modelo demasiado simple.</translation>
    </message>
    <message>
        <source>Validation error</source>
        <translation>Error de validación</translation>
    </message>
    <message>
        <source>The error on training rows that were held out of the fit. Use it to choose a model, and keep the test set for the end.</source>
        <translation>El error en filas de entrenamiento que se reservaron y no entraron en el ajuste. Úsalo para elegir un modelo, y guarda el conjunto de prueba para el final.</translation>
    </message>
    <message>
        <source>A measure of how much the fit changes from one data set to the next. It is not the noise, and it is not how much one fit bends.</source>
        <translation>Una medida de cuánto cambia el ajuste de un conjunto de datos a otro. No es el ruido, ni lo mucho que se curva un ajuste.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>The number wⱼ that multiplies a feature, also called a coefficient. To fit a model means to choose its weights.</source>
        <translation>El número wⱼ que multiplica a una característica, también llamado coeficiente. Ajustar un modelo significa elegir sus pesos.</translation>
    </message>
    <message>
        <source>Write your answer, and how you found it.</source>
        <translation>Escribe tu respuesta y cómo la obtuviste.</translation>
    </message>
    <message>
        <source>Write your answer.</source>
        <translation>Escribe tu respuesta.</translation>
    </message>
    <message>
        <source>Give your reason.</source>
        <translation>Razona tu respuesta.</translation>
    </message>
    <message>
        <source>Do this in Fitlab. What did you change, and what happened?</source>
        <translation>Hazlo en Fitlab. ¿Qué cambiaste y qué ocurrió?</translation>
    </message>
    <message>
        <source>Do this in Fitlab. Which model did you choose, and why?</source>
        <translation>Hazlo en Fitlab. ¿Qué modelo elegiste y por qué?</translation>
    </message>
    <message>
        <source>What do you notice?</source>
        <translation>¿Qué observas?</translation>
    </message>
    <message>
        <source>The plot is not printed, because it would give away an answer.</source>
        <translation>El gráfico no se imprime, porque revelaría una respuesta.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>The help on this plot is hidden for now, because it could give the answer away.</source>
        <translation>La ayuda de este gráfico está oculta por ahora, porque podría revelar la respuesta.</translation>
    </message>
    <message>
        <source>Predict first</source>
        <translation>Primero, predice</translation>
    </message>
    <message>
        <source>The result is hidden until you reveal it.</source>
        <translation>El resultado está oculto hasta que lo reveles.</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>¿Qué opinas?</translation>
    </message>
    <message>
        <source>The verdict and the scores are hidden. Press H to show them.</source>
        <translation>El veredicto y los resultados están ocultos. Pulsa H para mostrarlos.</translation>
    </message>
    <message>
        <source>Use the plots and the scores to write your answer.</source>
        <translation>Usa los gráficos y los resultados para escribir tu respuesta.</translation>
    </message>
    <message>
        <source>Use the plots and the scores to reach the goal.</source>
        <translation>Usa los gráficos y los resultados para alcanzar la meta.</translation>
    </message>
    <message>
        <source>Drag a point up or down</source>
        <translation>Sube o baja un punto</translation>
    </message>
    <message>
        <source>The scene has no result “%1”, so an answer cannot be judged.</source>
        <translation>La escena no tiene el resultado «%1», así que no se puede evaluar la respuesta.</translation>
    </message>
    <message>
        <source>The result is %1.</source>
        <translation>El resultado es %1.</translation>
    </message>
    <message>
        <source>An explanation has at most %1 characters, and this one has %2.</source>
        <translation>Una explicación tiene como máximo %1 caracteres, y esta tiene %2.</translation>
    </message>
    <message>
        <source>Give 2 to %1 choices, each of at most %2 characters.</source>
        <translation>Escribe de 2 a %1 opciones, cada una de %2 caracteres como máximo.</translation>
    </message>
    <message>
        <source>A hint has at most %1 characters, and this one has %2.</source>
        <translation>Una pista tiene como máximo %1 caracteres, y esta tiene %2.</translation>
    </message>
    <message>
        <source>“When reached” has at most %1 characters, and this one has %2.</source>
        <translation>«Al alcanzarla» tiene como máximo %1 caracteres, y este texto tiene %2.</translation>
    </message>
    <message>
        <source>Give a goal, such as test_error &lt; 0.1.</source>
        <translation>Escribe una meta, como test_error &lt; 0.1.</translation>
    </message>
    <message>
        <source>Give at most %1 comparisons, each of at most %2 characters.</source>
        <translation>Escribe como máximo %1 comparaciones, cada una de hasta %2 caracteres.</translation>
    </message>
    <message>
        <source>A caption has at most %1 characters, and this one has %2.</source>
        <translation>Una descripción tiene como máximo %1 caracteres, y esta tiene %2.</translation>
    </message>
    <message>
        <source>A handout text has at most %1 characters, and this one has %2.</source>
        <translation>Un texto para la hoja de trabajo tiene como máximo %1 caracteres, y este tiene %2.</translation>
    </message>
    <message>
        <source>A headline has at most %1 characters, and this one has %2.</source>
        <translation>Un titular tiene como máximo %1 caracteres, y este tiene %2.</translation>
    </message>
    <message>
        <source>A title has at most %1 characters, and this one has %2.</source>
        <translation>Un título tiene como máximo %1 caracteres, y este tiene %2.</translation>
    </message>
    <message>
        <source>A summary has at most %1 characters, and this one has %2.</source>
        <translation>Un resumen tiene como máximo %1 caracteres, y este tiene %2.</translation>
    </message>
    <message>
        <source>A lesson needs at least one step.</source>
        <translation>Una lección necesita al menos un paso.</translation>
    </message>
    <message>
        <source>The quantity cannot be “%1”. It must be a result such as test_error, or a number parameter such as model.degree.</source>
        <translation>La cantidad no puede ser «%1». Debe ser un resultado como test_error o un parámetro numérico como model.degree.</translation>
    </message>
    <message>
        <source>The tolerance cannot be “%1”. It must be 0 or more: a number such as 0.01, or a share of the result such as 5%.</source>
        <translation>La tolerancia no puede ser «%1». Debe ser 0 o más: un número como 0.01 o un porcentaje del resultado como 5%.</translation>
    </message>
    <message>
        <source>Only the exact number counts as right.</source>
        <translation>Solo el número exacto cuenta como correcto.</translation>
    </message>
    <message>
        <source>An answer within %1 of the result counts as right.</source>
        <translation>Una respuesta cuenta como correcta si difiere del resultado en %1 como máximo.</translation>
    </message>
    <message>
        <source>Drag a point · press I to add points by clicking</source>
        <translation>Arrastra un punto · pulsa I para añadir puntos con un clic</translation>
    </message>
    <message>
        <source>On average, your sketch differs from the curve by a factor of %1.</source>
        <translation>En promedio, tu boceto difiere de la curva en un factor de %1.</translation>
    </message>
    <message>
        <source>On average, your sketch differs from the curve by %1.</source>
        <translation>En promedio, tu boceto difiere de la curva en %1.</translation>
    </message>
    <message>
        <source>your sketch</source>
        <translation>tu boceto</translation>
    </message>
    <message>
        <source>Drag across the plot to sketch</source>
        <translation>Arrastra sobre el gráfico para dibujar</translation>
    </message>
    <message>
        <source>Erase the sketch</source>
        <translation>Borrar el boceto</translation>
    </message>
    <message>
        <source>Another lab would show the test errors. Leave the lesson first.</source>
        <translation>Otro laboratorio mostraría los errores de prueba. Sal primero de la lección.</translation>
    </message>
    <message>
        <source>In this step you cannot reveal the test set.</source>
        <translation>En este paso no puedes revelar el conjunto de prueba.</translation>
    </message>
    <message>
        <source>model.features: “%1” is too large where %2.</source>
        <translation>model.features: «%1» es demasiado grande cuando %2.</translation>
    </message>
    <message>
        <source>model.features: “%1” is not a finite number where %2.</source>
        <translation>model.features: «%1» no es un número finito cuando %2.</translation>
    </message>
    <message>
        <source>model.features must hold 1 to %1 formulas, separated by semicolons, as in x; sin(x).</source>
        <translation>model.features debe contener de 1 a %1 fórmulas, separadas por punto y coma, como en x; sin(x).</translation>
    </message>
    <message>
        <source>feature %1</source>
        <extracomment>%1 lists formulas.</extracomment>
        <translation>característica %1</translation>
    </message>
    <message>
        <source>features %1</source>
        <translation>características %1</translation>
    </message>
    <message>
        <source>Your own formulas</source>
        <translation>Tus propias fórmulas</translation>
    </message>
    <message>
        <source>number of features</source>
        <translation>número de características</translation>
    </message>
    <message>
        <source>This needs your own formulas as the basis.</source>
        <translation>Esto requiere tus propias fórmulas como base.</translation>
    </message>
    <message>
        <source>wave  (odd: sine, even: cosine)</source>
        <translation>onda  (impar: seno, par: coseno)</translation>
    </message>
    <message>
        <source>Sines and cosines (Fourier)</source>
        <translation>Senos y cosenos (Fourier)</translation>
    </message>
    <message>
        <source>Fourier degree %1</source>
        <translation>Fourier de grado %1</translation>
    </message>
    <message>
        <source>Legendre</source>
        <translation>Legendre</translation>
    </message>
    <message>
        <source>Legendre degree %1</source>
        <translation>Legendre de grado %1</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>Polinomio</translation>
    </message>
    <message>
        <source>With model.basis=legendre it can be up to %1.</source>
        <translation>Con model.basis=legendre puede llegar hasta %1.</translation>
    </message>
    <message>
        <source>degree %1</source>
        <translation>grado %1</translation>
    </message>
    <message>
        <source>larger is narrower</source>
        <translation>mayor es más estrecha</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoide</translation>
    </message>
    <message>
        <source>larger is steeper</source>
        <translation>mayor es más empinada</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>sigmoide</translation>
    </message>
    <message>
        <source>the Bⱼ are B-splines with no knots</source>
        <translation>los Bⱼ son B-splines sin nodos</translation>
    </message>
    <message>
        <source>Bⱼ is 1 from cut j to the next and 0 elsewhere; the cuts are at %1</source>
        <translation>Bⱼ vale 1 desde el corte j hasta el siguiente, y 0 en el resto; los cortes están en %1</translation>
    </message>
    <message>
        <source>the Bⱼ are B-splines with knots at %1</source>
        <translation>los Bⱼ son B-splines con nodos en %1</translation>
    </message>
    <message>
        <source>step  (0 is the intercept)</source>
        <translation>escalón  (0 es el intercepto)</translation>
    </message>
    <message>
        <source>B-spline  (0 is the intercept)</source>
        <translation>B-spline  (0 es el intercepto)</translation>
    </message>
    <message>
        <source>A piece of the spline has no training point in it.</source>
        <translation>Un tramo del spline no contiene ningún punto de entrenamiento.</translation>
    </message>
    <message>
        <source>number of knots</source>
        <translation>número de nodos</translation>
    </message>
    <message>
        <source>This needs a spline whose knots are placed by a rule.</source>
        <translation>Esto requiere un spline cuyos nodos se coloquen con una regla.</translation>
    </message>
    <message>
        <source>degree of the pieces</source>
        <translation>grado de los tramos</translation>
    </message>
    <message>
        <source>pieces of degree %1</source>
        <translation>tramos de grado %1</translation>
    </message>
    <message>
        <source>This needs a spline whose knots are not found by a search.</source>
        <translation>Esto requiere un spline cuyos nodos no se hallen con una búsqueda.</translation>
    </message>
    <message>
        <source>greedy steps, %1</source>
        <translation>escalones voraces, %1</translation>
    </message>
    <message>
        <source>best steps, %1</source>
        <translation>escalones óptimos, %1</translation>
    </message>
    <message>
        <source>steps, %1</source>
        <extracomment>The name of a model. %1 is a count, such as “4 knots”.</extracomment>
        <translation>escalones, %1</translation>
    </message>
    <message>
        <source>linear spline, %1</source>
        <translation>spline lineal, %1</translation>
    </message>
    <message>
        <source>quadratic spline, %1</source>
        <translation>spline cuadrático, %1</translation>
    </message>
    <message>
        <source>cubic spline, %1</source>
        <translation>spline cúbico, %1</translation>
    </message>
    <message>
        <source>natural spline, %1</source>
        <translation>spline natural, %1</translation>
    </message>
    <message>
        <source>Greedy and best knots are the cuts of a step function, so they need model.spline_degree=0.</source>
        <translation>Los nodos voraces y los óptimos son los cortes de una función escalonada, así que necesitan model.spline_degree=0.</translation>
    </message>
    <message>
        <source>model.manual_knots holds %1 knots, and the limit is %2.</source>
        <translation>model.manual_knots contiene %1 nodos, y el límite es %2.</translation>
    </message>
    <message>
        <source>model.manual_knots: the knot %1 is given twice. Give each knot once.</source>
        <translation>model.manual_knots: el nodo %1 aparece dos veces. Indica cada nodo una sola vez.</translation>
    </message>
    <message>
        <source>model.manual_knots: the knot %1 lies outside the data. Each must lie between %2 and %3.</source>
        <translation>model.manual_knots: el nodo %1 queda fuera de los datos. Todos deben estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>knots</source>
        <translation>nodos</translation>
    </message>
    <message>
        <source>Drag a point or knot · click the x axis to add a knot</source>
        <translation>Arrastra un punto o nodo · clic en el eje x para añadir un nodo</translation>
    </message>
    <message>
        <source>Splines and steps</source>
        <translation>Splines y escalones</translation>
    </message>
    <message>
        <source>The basis “%1” takes one input, and this data has %2. Choose another basis.</source>
        <translation>La base «%1» admite una sola entrada, y estos datos tienen %2. Elige otra base.</translation>
    </message>
    <message>
        <source>A centre at each of these %1 points passes the limit of %2 features. Set model.centres to grid, or use fewer points.</source>
        <translation>Un centro en cada uno de estos %1 puntos supera el límite de %2 características. Pon model.centres en grid o usa menos puntos.</translation>
    </message>
    <message>
        <source>Lower model.centre_count, which counts along each input.</source>
        <translation>Reduce model.centre_count, que se cuenta a lo largo de cada entrada.</translation>
    </message>
    <message>
        <source>Remove some of model.manual_centres.</source>
        <translation>Quita algunos de model.manual_centres.</translation>
    </message>
    <message>
        <source>centre  (0 is the intercept)</source>
        <translation>centro  (0 es el intercepto)</translation>
    </message>
    <message>
        <source>This basis has no γ.</source>
        <translation>Esta base no tiene γ.</translation>
    </message>
    <message>
        <source>centres</source>
        <translation>centros</translation>
    </message>
    <message>
        <source>a grid of %1</source>
        <translation>una rejilla de %1</translation>
    </message>
    <message>
        <source>This needs centres on a grid.</source>
        <translation>Esto requiere centros en una rejilla.</translation>
    </message>
    <message>
        <source>Drag a point or centre · click the x axis to add a centre</source>
        <translation>Arrastra un punto o centro · clic en el eje x para añadir un centro</translation>
    </message>
    <message>
        <source>%1, grid of %2</source>
        <extracomment>%1 is the name of a model, and %2 the number of its centres.</extracomment>
        <translation>%1, rejilla de %2</translation>
    </message>
    <message>
        <source>For a classifier, model.penalty must be none, l2 or l1.</source>
        <translation>En un clasificador, model.penalty debe ser none, l2 o l1.</translation>
    </message>
    <message>
        <source>This model has %1 features, and the limit is %2. %3</source>
        <translation>Este modelo tiene %1 características, y el límite es %2. %3</translation>
    </message>
    <message>
        <source>The features of these inputs are too large or too small to compute with. Set model.scaling to range, or lower model.degree.</source>
        <translation>Las características de estas entradas son demasiado grandes o demasiado pequeñas para calcular con ellas. Pon model.scaling en range o reduce model.degree.</translation>
    </message>
    <message>
        <source>The best %1 cuts among %2 different inputs pass the limit on cuts × inputs², which is %3. Set model.knots to greedy, or use fewer points.</source>
        <translation>Buscar los %1 cortes óptimos entre %2 entradas distintas supera el límite de cortes × entradas², que es %3. Pon model.knots en greedy o usa menos puntos.</translation>
    </message>
    <message>
        <source>worst-case loss</source>
        <translation>pérdida del peor caso</translation>
    </message>
    <message>
        <source>unscaled</source>
        <translation>sin escalar</translation>
    </message>
    <message>
        <source>standardized</source>
        <translation>estandarizado</translation>
    </message>
    <message>
        <source>%1, no penalty</source>
        <extracomment>%1 is a model, such as “degree 3”.</extracomment>
        <translation>%1, sin penalización</translation>
    </message>
    <message>
        <source>model.loss=%1 is offered only with model.penalty=none: penalties are solved for squared loss.</source>
        <translation>model.loss=%1 solo se ofrece con model.penalty=none: las penalizaciones se resuelven para la pérdida cuadrática.</translation>
    </message>
    <message>
        <source>model.penalty=degree is not offered with model.basis=%1: its features have no degree.</source>
        <translation>model.penalty=degree no se ofrece con model.basis=%1: sus características no tienen grado.</translation>
    </message>
    <message>
        <source>Highest power</source>
        <translation>Mayor potencia</translation>
    </message>
    <message>
        <source>penalty on the highest power</source>
        <translation>penalización de la mayor potencia</translation>
    </message>
    <message>
        <source>highest power</source>
        <translation>mayor potencia</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Number of weights</source>
        <translation>Número de pesos</translation>
    </message>
    <message>
        <source>penalty on the number of weights</source>
        <translation>penalización del número de pesos</translation>
    </message>
    <message>
        <source>Choose a penalty first.</source>
        <translation>Elige primero una penalización.</translation>
    </message>
    <message>
        <source>larger is simpler</source>
        <translation>mayor es más simple</translation>
    </message>
    <message>
        <source>It can also be 0.</source>
        <translation>También puede ser 0.</translation>
    </message>
    <message>
        <source>Lower model.degree, or use fewer inputs.</source>
        <translation>Reduce model.degree o usa menos entradas.</translation>
    </message>
    <message>
        <source>Legendre polynomial</source>
        <translation>polinomio de Legendre</translation>
    </message>
    <message>
        <source>power</source>
        <translation>potencia</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>grado</translation>
    </message>
    <message>
        <source>This basis has no degree.</source>
        <translation>Esta base no tiene grado.</translation>
    </message>
    <message>
        <source>x1 to x%1</source>
        <translation>x1 a x%1</translation>
    </message>
    <message>
        <source>“%1” needs brackets right after it, as in %1(x).</source>
        <translation>«%1» necesita paréntesis justo después, como en %1(x).</translation>
    </message>
    <message>
        <source>this data has no input “%1”. Use %2.</source>
        <translation>estos datos no tienen la entrada «%1». Usa %2.</translation>
    </message>
    <message>
        <source>“%1” is not known. Use %2, pi, e and functions such as sin, exp and abs.</source>
        <translation>no se reconoce «%1». Usa %2, pi, e y funciones como sin, exp y abs.</translation>
    </message>
    <message>
        <source>an operator such as * is missing before “%1”.</source>
        <translation>falta un operador, como *, antes de «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>«%1» no puede ir aquí.</translation>
    </message>
    <message>
        <source>a closing bracket is missing.</source>
        <translation>falta un paréntesis de cierre.</translation>
    </message>
    <message>
        <source>“%1” has too many arguments. Write decimals with a point.</source>
        <translation>«%1» tiene demasiados argumentos. Escribe los decimales con punto.</translation>
    </message>
    <message>
        <source>“%1” has too few arguments.</source>
        <translation>a «%1» le faltan argumentos.</translation>
    </message>
    <message>
        <source>the formula is not complete.</source>
        <translation>la fórmula está incompleta.</translation>
    </message>
    <message>
        <source>write decimals with a point, as in 1.5.</source>
        <translation>escribe los decimales con punto, como en 1.5.</translation>
    </message>
    <message>
        <source>too many comparisons stand inside each other.</source>
        <translation>hay demasiadas comparaciones anidadas.</translation>
    </message>
    <message>
        <source>at character %1</source>
        <translation>en el carácter %1</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>al final</translation>
    </message>
    <message>
        <source>after character %1</source>
        <translation>tras el carácter %1</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>%1 is a key, %2 a place such as “at character 4”, and %3 the fault.</extracomment>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>“%1” cannot be used. Write a plain expression, such as 2*x^2 - 1.</source>
        <translation>no se puede usar «%1». Escribe una expresión sencilla, como 2*x^2 - 1.</translation>
    </message>
    <message>
        <source>rnd() would give other data each time. For random scatter, raise the noise.</source>
        <translation>rnd() daría otros datos cada vez. Para tener dispersión aleatoria, sube el ruido.</translation>
    </message>
    <message>
        <source>a choice needs both ? and :, as in x &lt; 0 ? 1 : 2.</source>
        <translation>una condición necesita tanto ? como :, como en x &lt; 0 ? 1 : 2.</translation>
    </message>
    <message>
        <source>%1 has no usable value at x = %2. Change it, or change the input range.</source>
        <translation>%1 no tiene un valor utilizable en x = %2. Cambia la fórmula o el rango de entrada.</translation>
    </message>
    <message>
        <source>A classifier with %1 weights on %2 rows passes the limit of %3 weights, or of %4 numbers in its design. Lower model.degree or the number of centres, or use fewer rows.</source>
        <translation>Un clasificador con %1 pesos y %2 filas supera el límite de %3 pesos, o el de %4 números en su matriz de diseño. Reduce model.degree o el número de centros, o usa menos filas.</translation>
    </message>
    <message>
        <source>The features of these inputs are too large to compute with. Set model.scaling to range.</source>
        <translation>Las características de estas entradas son demasiado grandes para calcular con ellas. Pon model.scaling en range.</translation>
    </message>
    <message>
        <source>residuals</source>
        <translation>residuos</translation>
    </message>
    <message>
        <source>The fit along %1</source>
        <extracomment>%1 is the name of an input.</extracomment>
        <translation>El ajuste según %1</translation>
    </message>
    <message>
        <source>adjusted %1</source>
        <extracomment>The label of an axis. %1 is the target, from which the effects of the other inputs are taken away.</extracomment>
        <translation>%1 (valor corregido)</translation>
    </message>
    <message>
        <source>test: %1</source>
        <translation>prueba: %1</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <extracomment>%1 is the name of a curve, and %2 a label.</extracomment>
        <translation>%1, para %2</translation>
    </message>
    <message>
        <source>The fit for each label: %1</source>
        <extracomment>%1 is a model, such as “degree 3” or “cubic spline, 4 knots”.</extracomment>
        <translation>El ajuste para cada etiqueta: %1</translation>
    </message>
    <message>
        <source>At %1.</source>
        <extracomment>%1 lists the values of the other inputs, such as “height = 76”.</extracomment>
        <translation>Con %1.</translation>
    </message>
    <message>
        <source>probability of the winner</source>
        <translation>probabilidad de la ganadora</translation>
    </message>
    <message>
        <source>winning side</source>
        <translation>lado ganador</translation>
    </message>
    <message>
        <source>The deeper the colour, the surer the model is of that class.</source>
        <translation>Cuanto más intenso es el color, más seguro está el modelo de esa clase.</translation>
    </message>
    <message>
        <source>Pale points are test points.</source>
        <translation>Los puntos pálidos son puntos de prueba.</translation>
    </message>
    <message>
        <source>softmax</source>
        <translation>softmax</translation>
    </message>
    <message>
        <source>separate</source>
        <translation>por separado</translation>
    </message>
    <message>
        <source>x = %1 lies outside the plot, so the probe stands at %2.</source>
        <translation>x = %1 queda fuera del gráfico, así que la sonda está en %2.</translation>
    </message>
    <message>
        <source>predicted %1</source>
        <extracomment>The label of an axis. %1 is the name of the target.</extracomment>
        <translation>predicción de %1</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>perfecta</translation>
    </message>
    <message>
        <source>beyond the data</source>
        <translation>fuera de los datos</translation>
    </message>
    <message>
        <source>The curve leaves the plot and reaches %1.</source>
        <translation>La curva sale del gráfico y llega a %1.</translation>
    </message>
    <message>
        <source>squared residuals</source>
        <translation>residuos al cuadrado</translation>
    </message>
    <message>
        <source>Drag a point · click to add · right-click to remove</source>
        <translation>Arrastra un punto · clic para añadir · clic derecho para quitar</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <extracomment>As in “terms (12 of 40)”.</extracomment>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>característica</translation>
    </message>
    <message>
        <source>The terms are %1 times the size of the data, and almost cancel.</source>
        <translation>Los términos son %1 veces más grandes que los datos, y casi se cancelan.</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>suma</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>lectura</translation>
    </message>
    <message>
        <source>where the data is</source>
        <translation>donde están los datos</translation>
    </message>
    <message>
        <source>The solver did not converge: this fit may not be the optimum.</source>
        <translation>El algoritmo no convergió: puede que este ajuste no sea el óptimo.</translation>
    </message>
    <message>
        <source>With more than %1 features the subset is found by a greedy search, and may not be the best.</source>
        <translation>Con más de %1 características, el subconjunto se halla con una búsqueda voraz y puede no ser el mejor.</translation>
    </message>
    <message>
        <source>The basis is ill-conditioned: rounding may show in this fit.</source>
        <translation>La base está mal condicionada: el redondeo puede notarse en este ajuste.</translation>
    </message>
    <message>
        <source>There are more parameters (%1) than distinct inputs (%2). Of all the equally good fits, this one has the smallest weights.</source>
        <translation>Hay más parámetros (%1) que entradas distintas (%2). De todos los ajustes igual de buenos, este tiene los pesos más pequeños.</translation>
    </message>
    <message>
        <source>The training rows have one class only, so that is always predicted.</source>
        <translation>Las filas de entrenamiento tienen una sola clase, así que siempre se predice esa.</translation>
    </message>
    <message>
        <source>Class “%1” has no training rows, so it gets probability 0.</source>
        <translation>La clase «%1» no tiene filas de entrenamiento, así que recibe probabilidad 0.</translation>
    </message>
    <message>
        <source>Larger weights always lower the loss, so there is no finite optimum. The search was stopped at these weights.</source>
        <translation>Unos pesos mayores siempre reducen la pérdida, así que no hay un óptimo finito. La búsqueda se detuvo en estos pesos.</translation>
    </message>
    <message>
        <source>%1 of the %2 points are drawn; all are fitted.</source>
        <translation>Se dibujan %1 de los %2 puntos; el ajuste los usa todos.</translation>
    </message>
    <message>
        <source>values</source>
        <translation>valores</translation>
    </message>
    <message>
        <source>%1, off the scale</source>
        <translation>%1, fuera de escala</translation>
    </message>
    <message>
        <source>huge weights</source>
        <translation>pesos enormes</translation>
    </message>
    <message>
        <source>score =</source>
        <translation>puntuación =</translation>
    </message>
    <message>
        <source>predicted %1 =</source>
        <translation>predicción de %1 =</translation>
    </message>
    <message>
        <source>w₀, the intercept</source>
        <translation>w₀, el intercepto</translation>
    </message>
    <message>
        <source>w%1, the weight of %2</source>
        <translation>w%1, el peso de %2</translation>
    </message>
    <message>
        <source>The bootstrap needs at least 2 groups or times to draw from. %1</source>
        <translation>El bootstrap necesita al menos 2 grupos o instantes de los que tomar muestras. %1</translation>
    </message>
    <message>
        <source>Validation needs at least 2 training rows: one to fit and one to check. Raise data.n.</source>
        <translation>La validación necesita al menos 2 filas de entrenamiento: una para ajustar y otra para comprobar. Aumenta data.n.</translation>
    </message>
    <message>
        <source>cv.folds cannot be %1. It must be from 2 to the number of training rows, %2.</source>
        <translation>cv.folds no puede ser %1. Debe estar entre 2 y el número de filas de entrenamiento, %2.</translation>
    </message>
    <message>
        <source>Validation needs at least 2 groups: one to fit and one to check. %1</source>
        <translation>La validación necesita al menos 2 grupos: uno para ajustar y otro para comprobar. %1</translation>
    </message>
    <message>
        <source>cv.folds cannot be %1, because each fold needs a group of its own. %2</source>
        <translation>cv.folds no puede ser %1, porque cada pliegue necesita un grupo propio. %2</translation>
    </message>
    <message>
        <source>Validation needs at least 2 times: one to fit and a later one to check. %1</source>
        <translation>La validación necesita al menos 2 instantes: uno para ajustar y otro posterior para comprobar. %1</translation>
    </message>
    <message>
        <source>cv.folds cannot be %1, because each fold needs a time of its own, and the earliest time only trains. %2</source>
        <translation>cv.folds no puede ser %1, porque cada pliegue necesita un instante propio, y el primer instante solo sirve para entrenar. %2</translation>
    </message>
    <message>
        <source>%1 folds of %2 rows pass the limit on folds × rows, which is %3. Use cv.method=k-fold with a lower cv.folds.</source>
        <translation>%1 pliegues con %2 filas superan el límite de pliegues × filas, que es %3. Usa cv.method=k-fold con un cv.folds menor.</translation>
    </message>
    <message>
        <source>Raise the number of classes first.</source>
        <translation>Aumenta primero el número de clases.</translation>
    </message>
    <message>
        <source>Shape of the classes</source>
        <translation>Forma de las clases</translation>
    </message>
    <message>
        <source>How the classes lie in the plane of two inputs.</source>
        <translation>Cómo se reparten las clases en el plano de dos entradas.</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Nubes</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunas</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Blobs with a far cluster</source>
        <translation>Nubes con un grupo lejano</translation>
    </message>
    <message>
        <source>Sunny tanks</source>
        <translation>Tanques al sol</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>How many classes. The far cluster, the tanks and descent always have two.</source>
        <translation>Cuántas clases hay. El grupo lejano, los tanques y el descenso siempre tienen dos.</translation>
    </message>
    <message>
        <source>How many points the classifier trains on. 1,000 test points come on top.</source>
        <translation>Con cuántos puntos se entrena el clasificador. Aparte hay 1000 puntos de prueba.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapamiento</translation>
    </message>
    <message>
        <source>How far the points scatter from their class’s shape.</source>
        <translation>Cuánto se dispersan los puntos respecto a la forma de su clase.</translation>
    </message>
    <message>
        <source>Label noise</source>
        <translation>Ruido en las etiquetas</translation>
    </message>
    <message>
        <source>The chance that a point is given one of the other labels.</source>
        <translation>La probabilidad de que un punto reciba una de las otras etiquetas.</translation>
    </message>
    <message>
        <source>Paint with class</source>
        <translation>Pintar con la clase</translation>
    </message>
    <message>
        <source>The class of the points that you paint on the plot.</source>
        <translation>La clase de los puntos que pintas en el gráfico.</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>Least squares on ±1, logistic regression, softmax, or a separate logistic model for each class.</source>
        <translation>Mínimos cuadrados sobre ±1, regresión logística, softmax o un modelo logístico por separado para cada clase.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signo</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logística</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Por separado</translation>
    </message>
    <message>
        <source>Error curves show</source>
        <translation>Curvas de error con</translation>
    </message>
    <message>
        <source>The share of mistakes, or the mean of −log p(true class). Sign has no probabilities, and shows the error rate.</source>
        <translation>La proporción de fallos, o la media de −log p(clase verdadera). Signo no da probabilidades, y muestra la tasa de error.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Predict a number, or a class. Learning curves, validation and descent can do either.</source>
        <translation>Predecir un número o una clase. Las curvas de aprendizaje, la validación y el descenso sirven para ambas cosas.</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regresión</translation>
    </message>
    <message>
        <source>True function</source>
        <translation>Función verdadera</translation>
    </message>
    <message>
        <source>The curve that the data really follows. The named ones are stretched over the input range.</source>
        <translation>La curva que siguen en realidad los datos. Las que tienen nombre se estiran para cubrir el rango de entrada.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Cuadrática</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Cúbica</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Runge’s bell</source>
        <translation>Campana de Runge</translation>
    </message>
    <message>
        <source>Kinked</source>
        <translation>Quebrada</translation>
    </message>
    <message>
        <source>Chirp</source>
        <translation>Onda acelerada</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>Tu fórmula</translation>
    </message>
    <message>
        <source>y =</source>
        <translation>y =</translation>
    </message>
    <message>
        <source>A formula in x, such as sin(2*pi*x) or abs(x) + x^2.</source>
        <translation>Una fórmula en x, como sin(2*pi*x) o abs(x) + x^2.</translation>
    </message>
    <message>
        <source>How many points the model trains on. 1,000 test points come on top.</source>
        <translation>Con cuántos puntos se entrena el modelo. Aparte hay 1000 puntos de prueba.</translation>
    </message>
    <message>
        <source>The standard deviation of the Gaussian noise on each y.</source>
        <translation>La desviación estándar del ruido gaussiano de cada y.</translation>
    </message>
    <message>
        <source>Reveal the hidden input</source>
        <translation>Revelar la entrada oculta</translation>
    </message>
    <message>
        <source>Gives the model the second input, whose effect looks like noise while it is hidden.</source>
        <translation>Da al modelo la segunda entrada, cuyo efecto parece ruido mientras está oculta.</translation>
    </message>
    <message>
        <source>Held out for testing</source>
        <translation>Reservado para prueba</translation>
    </message>
    <message>
        <source>The share of a table’s rows that no fit trains on.</source>
        <translation>La proporción de las filas de una tabla con las que no se entrena ningún ajuste.</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>Filas de prueba</translation>
    </message>
    <message>
        <source>Hold out rows of a table at random, or the last ones: those with the highest first input. For a forecast choose the last, and each fold is validated on later rows than it trains on.</source>
        <translation>Reserva filas de una tabla al azar, o las últimas: las que tienen el valor más alto de la primera entrada. Para un pronóstico elige las últimas, y cada pliegue se validará con filas posteriores a las que lo entrenan.</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Últimas</translation>
    </message>
    <message>
        <source>Keep each group together</source>
        <translation>Mantener junto cada grupo</translation>
    </message>
    <message>
        <source>In a table with a group column, all the rows of one person, school or machine stay on one side of the split, and in one fold.</source>
        <translation>En una tabla con una columna de grupo, todas las filas de una persona, escuela o máquina quedan del mismo lado de la división, y en un mismo pliegue.</translation>
    </message>
    <message>
        <source>Spacing of inputs</source>
        <translation>Espaciado de las entradas</translation>
    </message>
    <message>
        <source>Training inputs at equal steps, or drawn at random.</source>
        <translation>Entradas de entrenamiento a intervalos iguales, o tomadas al azar.</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Inputs from</source>
        <translation>Entradas desde</translation>
    </message>
    <message>
        <source>The low end of the input range.</source>
        <translation>El extremo inferior del rango de entrada.</translation>
    </message>
    <message>
        <source>Inputs to</source>
        <translation>Entradas hasta</translation>
    </message>
    <message>
        <source>The high end of the input range.</source>
        <translation>El extremo superior del rango de entrada.</translation>
    </message>
    <message>
        <source>Hidden input’s effect</source>
        <translation>Efecto de la entrada oculta</translation>
    </message>
    <message>
        <source>Adds this multiple of a second input, uniform from −1 to 1, to every y.</source>
        <translation>Suma a cada y este múltiplo de una segunda entrada, uniforme entre −1 y 1.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>All randomness follows from this number.</source>
        <translation>Todo el azar depende de este número.</translation>
    </message>
    <message>
        <source>--frames needs a parameter that is a number, such as model.degree. %1 is not.</source>
        <translation>--frames necesita un parámetro numérico, como model.degree. %1 no lo es.</translation>
    </message>
    <message>
        <source>%1 has no slider, so its frames need a first and a last value, as in %1=1:10.</source>
        <translation>%1 no tiene deslizador, así que sus fotogramas necesitan un valor inicial y uno final, como en %1=1:10.</translation>
    </message>
    <message>
        <source>--frames cannot be “%1”. It must be KEY, KEY=FROM:TO or KEY=FROM:TO:COUNT.</source>
        <translation>--frames no puede ser «%1». Debe ser CLAVE, CLAVE=DESDE:HASTA o CLAVE=DESDE:HASTA:CANTIDAD.</translation>
    </message>
    <message>
        <source>There cannot be %1 frames. The limits are 1 and %2.</source>
        <translation>No puede haber %1 fotogramas. Los límites son 1 y %2.</translation>
    </message>
    <message>
        <source>Panels cannot be “%1”. They must be KEY=V1,V2,…, as in model.degree=0,1,3,9.</source>
        <translation>Los paneles no pueden ser «%1». Deben ser CLAVE=V1,V2,…, como en model.degree=0,1,3,9.</translation>
    </message>
    <message>
        <source>Panels need from 2 to %1 values with commas between them, not %2.</source>
        <translation>Los paneles necesitan de 2 a %1 valores separados por comas, no %2.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>A count has no gradient, so it is not offered for descent or for classifiers.</source>
        <translation>Un conteo no tiene gradiente, así que no se ofrece para el descenso ni para los clasificadores.</translation>
    </message>
    <message>
        <source>width %1</source>
        <translation>ancho %1</translation>
    </message>
    <message>
        <source>width %1 in z</source>
        <extracomment>The width of a feature, in the scaled input z.</extracomment>
        <translation>ancho %1 en z</translation>
    </message>
    <message>
        <source>Degree of the pieces</source>
        <translation>Grado de los tramos</translation>
    </message>
    <message>
        <source>0 gives steps, 1 straight pieces, and 3 a cubic spline.</source>
        <translation>0 da escalones; 1, tramos rectos, y 3, un spline cúbico.</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Where the pieces meet: evenly over the range, at quantiles of the training inputs, or where you place them. For steps also the cuts of a regression tree, added one at a time, or the best cuts.</source>
        <translation>Dónde se unen los tramos: a intervalos iguales, en los cuantiles de las entradas de entrenamiento o donde tú los coloques. Con escalones, también en los cortes de un árbol de regresión, añadidos de uno en uno, o en los cortes óptimos.</translation>
    </message>
    <message>
        <source>Evenly spaced</source>
        <translation>Equiespaciados</translation>
    </message>
    <message>
        <source>At quantiles</source>
        <translation>En cuantiles</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Greedy cuts (a tree)</source>
        <translation>Cortes voraces (árbol)</translation>
    </message>
    <message>
        <source>Best cuts</source>
        <translation>Cortes óptimos</translation>
    </message>
    <message>
        <source>Number of knots</source>
        <translation>Número de nodos</translation>
    </message>
    <message>
        <source>How many knots lie inside the range.</source>
        <translation>Cuántos nodos hay dentro del rango.</translation>
    </message>
    <message>
        <source>Placed at</source>
        <translation>Colocados en</translation>
    </message>
    <message>
        <source>The placed knots, in the data’s own units.</source>
        <translation>Los nodos colocados a mano, en las unidades de los datos.</translation>
    </message>
    <message>
        <source>Natural spline</source>
        <translation>Spline natural</translation>
    </message>
    <message>
        <source>A cubic spline with no curvature at the ends of the range, which goes on straight beyond them.</source>
        <translation>Un spline cúbico sin curvatura en los extremos del rango, que sigue en línea recta más allá de ellos.</translation>
    </message>
    <message>
        <source>Period T</source>
        <translation>Periodo T</translation>
    </message>
    <message>
        <source>The length of one cycle, in the data’s own units. Automatic is the width of the range.</source>
        <translation>La longitud de un ciclo, en las unidades de los datos. En automático, el ancho del rango.</translation>
    </message>
    <message>
        <source>Formulas separated by semicolons, such as x; sin(x). With several inputs, write x1, x2 and so on.</source>
        <translation>Fórmulas separadas por punto y coma, como x; sin(x). Con varias entradas, escribe x1, x2, etc.</translation>
    </message>
    <message>
        <source>Features in use</source>
        <translation>Características en uso</translation>
    </message>
    <message>
        <source>How many of your formulas are used, from the first. Automatic is all.</source>
        <translation>Cuántas de tus fórmulas se usan, desde la primera. En automático, todas.</translation>
    </message>
    <message>
        <source>The family of features that the model multiplies by weights and adds up.</source>
        <translation>La familia de características que el modelo multiplica por los pesos y suma.</translation>
    </message>
    <message>
        <source>Degree d</source>
        <translation>Grado d</translation>
    </message>
    <message>
        <source>The highest power: up to 30, or 200 for Legendre. With several inputs, the highest total degree.</source>
        <translation>La mayor potencia: hasta 30, o hasta 200 con Legendre. Con varias entradas, el mayor grado total.</translation>
    </message>
    <message>
        <source>How sharp each feature is. A larger γ makes it change over a shorter distance.</source>
        <translation>Lo brusca que es cada característica. Con un γ mayor, cambia en una distancia más corta.</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Centros</translation>
    </message>
    <message>
        <source>A feature at each distinct training input, on an even grid, or where you place them.</source>
        <translation>Una característica en cada entrada de entrenamiento distinta, en una rejilla regular o donde tú las coloques.</translation>
    </message>
    <message>
        <source>At the data</source>
        <translation>En los datos</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Rejilla</translation>
    </message>
    <message>
        <source>Centres on the grid</source>
        <translation>Centros en la rejilla</translation>
    </message>
    <message>
        <source>How many along each input, the ends included.</source>
        <translation>Cuántos hay a lo largo de cada entrada, incluidos los extremos.</translation>
    </message>
    <message>
        <source>The placed centres, in the data’s own units.</source>
        <translation>Los centros colocados a mano, en las unidades de los datos.</translation>
    </message>
    <message>
        <source>What λ multiplies: Σw² (ridge), Σ|w| (lasso), the number of non-zero weights, or the highest power used.</source>
        <translation>Lo que se multiplica por λ: Σw² (ridge), Σ|w| (lasso), el número de pesos no nulos o la mayor potencia usada.</translation>
    </message>
    <message>
        <source>Strength λ</source>
        <translation>Intensidad λ</translation>
    </message>
    <message>
        <source>How much the penalty counts against the summed error. For the lasso, at least 1e-9.</source>
        <translation>Cuánto cuenta la penalización frente a la suma de los errores. En el lasso, al menos 1e-9.</translation>
    </message>
    <message>
        <source>What the fit minimizes: the sum of squared residuals, of their sizes, or the largest one.</source>
        <translation>Lo que minimiza el ajuste: la suma de los residuos al cuadrado, la de sus valores absolutos o el mayor de ellos.</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>Cuadrática</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Absoluta</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Peor caso</translation>
    </message>
    <message>
        <source>Scaling of inputs</source>
        <translation>Escala de las entradas</translation>
    </message>
    <message>
        <source>How x becomes z: its range onto −1 to 1, to mean 0 and deviation 1, or not at all.</source>
        <translation>Cómo se convierte x en z: llevando su rango de −1 a 1, a media 0 y desviación 1, o sin cambiarla.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>auto, or %1</source>
        <translation>auto, o %1</translation>
    </message>
    <message>
        <source>0, or %1</source>
        <translation>0, o %1</translation>
    </message>
    <message>
        <source>a list of numbers, such as -1,0.5</source>
        <translation>una lista de números, como -1,0.5</translation>
    </message>
    <message>
        <source>a list of points, such as -1,0.5 or, for two inputs, 0:1,2:3</source>
        <translation>una lista de puntos, como -1,0.5 o, con dos entradas, 0:1,2:3</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be %3.</source>
        <extracomment>%3 describes the values, such as “a number from 0 to 1” or “true or false”.</extracomment>
        <translation>%1 no puede ser «%2». Debe ser %3.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 pinned models.</source>
        <translation>Una escena contiene como máximo %1 modelos fijados.</translation>
    </message>
    <message>
        <source>“%1” is not a change to the model. Write them as in model.basis=spline,model.knot_count=3.</source>
        <translation>«%1» no es un cambio del modelo. Escríbelos como en model.basis=spline,model.knot_count=3.</translation>
    </message>
    <message>
        <source>A range cannot be “%1”. It must be two numbers, as in -1:2.5, none beyond ±1e100. An end that is left out is automatic.</source>
        <translation>Un rango no puede ser «%1». Deben ser dos números, como en -1:2.5, ninguno más allá de ±1e100. El extremo que se omite es automático.</translation>
    </message>
    <message>
        <source>A range cannot be “%1”. Its first number must be the lower.</source>
        <translation>Un rango no puede ser «%1». Su primer número debe ser el menor.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be one of: %3.</source>
        <translation>%1 no puede ser «%2». Debe ser uno de estos valores: %3.</translation>
    </message>
    <message>
        <source>A scale</source>
        <translation>Una escala</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>La leyenda</translation>
    </message>
    <message>
        <source>The panels’ errors</source>
        <translation>La opción de errores de los paneles</translation>
    </message>
    <message>
        <source>A setting</source>
        <translation>Una opción</translation>
    </message>
    <message>
        <source>These points belong to the last data set. Wait for the new ones to be drawn.</source>
        <translation>Estos puntos son del conjunto de datos anterior. Espera a que se dibujen los nuevos.</translation>
    </message>
    <message>
        <source>The last point cannot be removed: a fit needs at least one.</source>
        <translation>No se puede quitar el último punto: un ajuste necesita al menos uno.</translation>
    </message>
    <message>
        <source>A value cannot be larger than %1.</source>
        <translation>Un valor no puede ser mayor que %1.</translation>
    </message>
    <message>
        <source>x must lie in the input range, from %1 to %2. It is set under Advanced.</source>
        <translation>x debe estar en el rango de entrada, de %1 a %2. Se cambia en Avanzado.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. For this model it must be from %3 to %4. %5</source>
        <translation>%1 no puede ser %2. En este modelo debe estar entre %3 y %4. %5</translation>
    </message>
    <message>
        <source>data.x_min is %1 and data.x_max is %2, but data.x_min must be the lower.</source>
        <translation>data.x_min es %1 y data.x_max es %2, pero data.x_min debe ser el menor.</translation>
    </message>
    <message>
        <source>Compare over</source>
        <translation>Comparar según</translation>
    </message>
    <message>
        <source>What varies along an error curve. Automatic is the degree or γ, or λ on a table with several inputs.</source>
        <translation>Lo que varía a lo largo de una curva de error. En automático, el grado o γ, o bien λ en una tabla con varias entradas.</translation>
    </message>
    <message>
        <source>Compare from</source>
        <translation>Comparar desde</translation>
    </message>
    <message>
        <source>The first value of the sweep.</source>
        <translation>El primer valor del barrido.</translation>
    </message>
    <message>
        <source>Compare to</source>
        <translation>Comparar hasta</translation>
    </message>
    <message>
        <source>The last value of the sweep.</source>
        <translation>El último valor del barrido.</translation>
    </message>
    <message>
        <source>Values compared</source>
        <translation>Valores comparados</translation>
    </message>
    <message>
        <source>How many values of λ or γ, even in the logarithm.</source>
        <translation>Cuántos valores de λ o γ, equiespaciados en escala logarítmica.</translation>
    </message>
    <message>
        <source>Probe at x</source>
        <translation>Sonda en x</translation>
    </message>
    <message>
        <source>Where the probe stands.</source>
        <translation>Dónde está la sonda.</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>The page of plots that is open.</source>
        <translation>La página de gráficos que está abierta.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The scene’s name.</source>
        <translation>El nombre de la escena.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>A sentence above the plots that says what to look for.</source>
        <translation>Una frase, encima de los gráficos, que dice en qué fijarse.</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>One line that takes the caption’s place on a slide.</source>
        <translation>Una línea que sustituye a la descripción en una diapositiva.</translation>
    </message>
    <message>
        <source>Plots on a slide</source>
        <translation>Gráficos de la diapositiva</translation>
    </message>
    <message>
        <source>The ids of the plots on a slide, separated by commas. If the scene has none of them, its first plot.</source>
        <translation>Los id de los gráficos de una diapositiva, separados por comas. Si la escena no tiene ninguno de ellos, su primer gráfico.</translation>
    </message>
    <message>
        <source>Controls on a slide</source>
        <translation>Controles de la diapositiva</translation>
    </message>
    <message>
        <source>The keys of the controls on a slide, separated by commas. If none of them applies, the main slider.</source>
        <translation>Las claves de los controles de una diapositiva, separadas por comas. Si no se aplica ninguno, el deslizador principal.</translation>
    </message>
    <message>
        <source>Scores on a slide</source>
        <translation>Resultados de la diapositiva</translation>
    </message>
    <message>
        <source>The results that a slide shows before its other scores, such as noise, separated by commas.</source>
        <translation>Los resultados que una diapositiva muestra antes que los demás, como noise, separados por comas.</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Boceto</translation>
    </message>
    <message>
        <source>The curve that a student draws when a lesson asks for a prediction.</source>
        <translation>La curva que dibuja el estudiante cuando una lección pide una predicción.</translation>
    </message>
    <message>
        <source>The curve without noise.</source>
        <translation>La curva sin ruido.</translation>
    </message>
    <message>
        <source>Test points</source>
        <translation>Puntos de prueba</translation>
    </message>
    <message>
        <source>A sample of the points that the fit has never seen.</source>
        <translation>Una muestra de los puntos que el ajuste nunca ha visto.</translation>
    </message>
    <message>
        <source>Play through the values</source>
        <translation>Recorrer los valores</translation>
    </message>
    <message>
        <source>Play %1</source>
        <extracomment>To animate a slider. %1 is its label.</extracomment>
        <translation>Animar %1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Ecuación</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Choose other columns…</source>
        <translation>Elegir otras columnas…</translation>
    </message>
    <message>
        <source>Back to synthetic data</source>
        <translation>Volver a los datos sintéticos</translation>
    </message>
    <message>
        <source>Discard the edits to the points</source>
        <translation>Descartar cambios en los puntos</translation>
    </message>
    <message>
        <source>Grouped by %1.</source>
        <translation>Agrupadas por %1.</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>Demostraciones</translation>
    </message>
    <message>
        <source>Search: lasso, variance, coins, …</source>
        <translation>Busca: lasso, varianza, monedas, …</translation>
    </message>
    <message>
        <source>Search the demonstrations</source>
        <translation>Buscar en las demostraciones</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Pages of the guide</source>
        <translation>Páginas de la guía</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>The glossary has nothing on “%1”.</source>
        <translation>El glosario no tiene nada sobre «%1».</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Search: MSE, leverage, R², …</source>
        <translation>Busca: ECM, apalancamiento, R², …</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>Buscar en el glosario</translation>
    </message>
    <message>
        <source>PgDown  →  ↓</source>
        <translation>AvPág  →  ↓</translation>
    </message>
    <message>
        <source>Reveal the answer, or go to the next slide</source>
        <translation>Revelar la respuesta o pasar a la diapositiva siguiente</translation>
    </message>
    <message>
        <source>PgUp  ←  ↑</source>
        <translation>RePág  ←  ↑</translation>
    </message>
    <message>
        <source>Hide the answer again, or go back one slide</source>
        <translation>Volver a ocultar la respuesta o retroceder una diapositiva</translation>
    </message>
    <message>
        <source>Move the slide’s slider</source>
        <translation>Mover el deslizador de la diapositiva</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Go to the next control or plot</source>
        <translation>Ir al siguiente control o gráfico</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Play or stop the main slider</source>
        <translation>Animar o detener el deslizador principal</translation>
    </message>
    <message>
        <source>Move the main slider one step, unless you are presenting or a control is selected</source>
        <translation>Mover un paso el deslizador principal, salvo si estás presentando o hay un control seleccionado</translation>
    </message>
    <message>
        <source>Choose an answer in a lesson</source>
        <translation>Elegir una respuesta en una lección</translation>
    </message>
    <message>
        <source>Go to the box for an answer in a lesson</source>
        <translation>Ir al cuadro de respuesta en una lección</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Acercar o alejar</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Move a point, a centre or a marker</source>
        <translation>Mover un punto, un centro o un marcador</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Quitar un punto</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom. Hold Shift to zoom only the y axis</source>
        <translation>Acercar o alejar. Mantén Mayús para hacerlo solo en el eje y</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Restablecer el zoom</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Al presentar</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier lugar</translation>
    </message>
    <message>
        <source>In a plot</source>
        <translation>En un gráfico</translation>
    </message>
    <message>
        <source>The mouse in a plot</source>
        <translation>El ratón en un gráfico</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Keys and gestures</source>
        <translation>Teclas y gestos</translation>
    </message>
    <message>
        <source>A GIF needs a sweep for its frames, such as model.degree=0:9.</source>
        <translation>Un GIF necesita un barrido para sus fotogramas, como model.degree=0:9.</translation>
    </message>
    <message>
        <source>Frames and panels would show the results that are now hidden.</source>
        <translation>Los fotogramas y los paneles mostrarían los resultados que ahora están ocultos.</translation>
    </message>
    <message>
        <source>The numbers behind this picture</source>
        <translation>Los números de esta imagen</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <translation>%1 × %2 cm</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, %3</source>
        <translation>%1 × %2 píxeles, %3</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>F&amp;ile</source>
        <translation>Arch&amp;ivo</translation>
    </message>
    <message>
        <source>Words, &amp;axes and panels</source>
        <translation>Textos, e&amp;jes y paneles</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Qué</translation>
    </message>
    <message>
        <source>The whole lab</source>
        <translation>Todo el laboratorio</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>CSV numbers</source>
        <translation>Números CSV</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animación GIF</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Uso</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>Paper column</source>
        <translation>Columna de artículo</translation>
    </message>
    <message>
        <source>Print in grey</source>
        <translation>Impresión en gris</translation>
    </message>
    <message>
        <source>Widt&amp;h</source>
        <translation>Anc&amp;ho</translation>
    </message>
    <message>
        <source>H&amp;eight</source>
        <translation>&amp;Alto</translation>
    </message>
    <message>
        <source>&amp;Dots per inch</source>
        <translation>&amp;Puntos por pulgada</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Transparent &amp;background</source>
        <translation>Fon&amp;do transparente</translation>
    </message>
    <message>
        <source>Put the &amp;scene and my data in the picture</source>
        <translation>Incluir la &amp;escena y mis datos en la imagen</translation>
    </message>
    <message>
        <source>If you tick this, anyone who has the PNG can open it in Fitlab and read every row of the columns in use.</source>
        <translation>Si marcas esta casilla, cualquiera que tenga el PNG podrá abrirlo en Fitlab y leer todas las filas de las columnas en uso.</translation>
    </message>
    <message>
        <source>Put the &amp;scene in the picture</source>
        <translation>Incluir la &amp;escena en la imagen</translation>
    </message>
    <message>
        <source>Dropping the PNG on Fitlab then opens this scene again.</source>
        <translation>Así, al soltar el PNG sobre Fitlab se vuelve a abrir esta escena.</translation>
    </message>
    <message>
        <source>F&amp;rames</source>
        <translation>Foto&amp;gramas</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Una sola imagen</translation>
    </message>
    <message>
        <source>%1, swept</source>
        <extracomment>An entry of a list: an animation through the values of the control %1.</extracomment>
        <translation>Barrido de %1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Seconds a loop</source>
        <translation>Segundos por ciclo</translation>
    </message>
    <message>
        <source>These belong to one plot. Choose one under “What”.</source>
        <translation>Estas opciones son de un solo gráfico. Elige uno en «Qué».</translation>
    </message>
    <message>
        <source>“From” and “To” must be numbers.</source>
        <translation>«Desde» y «Hasta» deben ser números.</translation>
    </message>
    <message>
        <source>Cannot export to %1: the name must end in .png, .svg, .pdf, .gif, .csv or .py.</source>
        <translation>No se puede exportar a %1: el nombre debe terminar en .png, .svg, .pdf, .gif, .csv o .py.</translation>
    </message>
    <message>
        <source>--size cannot be %1x%2. It must be from 200x150 to 10000x10000.</source>
        <translation>--size no puede ser %1x%2. Debe estar entre 200x150 y 10000x10000.</translation>
    </message>
    <message>
        <source>--dpi cannot be %1. It must be from 24 to 2400.</source>
        <translation>--dpi no puede ser %1. Debe estar entre 24 y 2400.</translation>
    </message>
    <message>
        <source>--size and --dpi pass the limit of 100 million pixels, or of 30,000 on one side.</source>
        <translation>--size y --dpi superan el límite de 100 millones de píxeles, o el de 30&#xa0;000 por lado.</translation>
    </message>
    <message>
        <source>--size and --dpi pass a GIF’s limit of 4 million pixels. A slide has 2 million.</source>
        <translation>--size y --dpi superan el límite de un GIF, que es de 4 millones de píxeles. Una diapositiva tiene 2 millones.</translation>
    </message>
    <message>
        <source>A GIF cannot have a transparent background. Numbered PNG frames can.</source>
        <translation>Un GIF no puede tener fondo transparente. Los fotogramas PNG numerados, sí.</translation>
    </message>
    <message>
        <source>--seconds cannot be %1. It must be from 0.1 to 600.</source>
        <translation>--seconds no puede ser %1. Debe estar entre 0.1 y 600.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Computing the preview…</source>
        <translation>Calculando la vista previa…</translation>
    </message>
    <message>
        <source>Answers and hints</source>
        <translation>Respuestas y pistas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The picture does not carry its scene: there is room for %1 values of data.</source>
        <translation>La imagen no incluye su escena: solo caben %1 valores de datos.</translation>
    </message>
    <message>
        <source>%1 carries no scene. A picture of your own table has one only if it was exported with its data, and editing a picture removes it.</source>
        <translation>%1 no incluye ninguna escena. Una imagen de tu propia tabla solo la incluye si se exportó con sus datos, y al editar una imagen se pierde.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;x axis</source>
        <translation>Eje &amp;x</translation>
    </message>
    <message>
        <source>&amp;y axis</source>
        <translation>Eje &amp;y</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>One plot</source>
        <translation>Un solo gráfico</translation>
    </message>
    <message>
        <source>%1, compared</source>
        <extracomment>An entry of a list: one panel for each value of the control %1.</extracomment>
        <translation>Comparar %1</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Valores</translation>
    </message>
    <message>
        <source>With commas between them</source>
        <translation>Separados por comas</translation>
    </message>
    <message>
        <source>Give each panel its training and test &amp;error</source>
        <translation>Poner en cada panel su &amp;error de entrenamiento y de prueba</translation>
    </message>
    <message>
        <source>&amp;Reset all of these</source>
        <translation>&amp;Restablecer todo esto</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Name the series</source>
        <translation>&amp;Nombrar las series</translation>
    </message>
    <message>
        <source>&amp;Only these</source>
        <translation>&amp;Solo estas</translation>
    </message>
    <message>
        <source>With none ticked, Fitlab chooses which series to name.</source>
        <translation>Si no marcas ninguna, Fitlab elige qué series nombrar.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarítmica</translation>
    </message>
    <message>
        <source>from</source>
        <translation>desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>Where the %1 axis begins</source>
        <translation>Dónde empieza el eje %1</translation>
    </message>
    <message>
        <source>Where the %1 axis ends</source>
        <translation>Dónde termina el eje %1</translation>
    </message>
    <message>
        <source>The scale of the %1 axis</source>
        <translation>La escala del eje %1</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribe un número</translation>
    </message>
    <message>
        <source>Your answer, a number</source>
        <translation>Tu respuesta, un número</translation>
    </message>
    <message>
        <source>Write your answer here</source>
        <translation>Escribe aquí tu respuesta</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>El título de la lección</translation>
    </message>
    <message>
        <source>A summary for the handout</source>
        <translation>Un resumen para la hoja de trabajo</translation>
    </message>
    <message>
        <source>A lesson has at most %1 steps.</source>
        <translation>Una lección tiene como máximo %1 pasos.</translation>
    </message>
    <message>
        <source>Not all of the reveal’s changes suit the new scene. Set the reveal again, or press Undo.</source>
        <translation>No todos los cambios de la revelación sirven para la nueva escena. Define de nuevo la revelación o pulsa Deshacer.</translation>
    </message>
    <message>
        <source>The new scene has the reveal’s changes already. Set the reveal again, or press Undo.</source>
        <translation>La nueva escena ya tiene los cambios de la revelación. Define de nuevo la revelación o pulsa Deshacer.</translation>
    </message>
    <message>
        <source>The reveal now makes its changes to the new scene.</source>
        <translation>La revelación aplica ahora sus cambios a la nueva escena.</translation>
    </message>
    <message>
        <source>Steps done</source>
        <translation>Pasos hechos</translation>
    </message>
    <message>
        <source>Start this step again</source>
        <translation>Empezar de nuevo este paso</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>%1 · paso %2 de %3</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>The points move only up and down</source>
        <translation>Los puntos solo se mueven arriba y abajo</translation>
    </message>
    <message>
        <source>Only if the caption gives away an earlier answer</source>
        <translation>Solo si la descripción revela una respuesta anterior</translation>
    </message>
    <message>
        <source>Test error is now {test_error}.</source>
        <translation>Ahora el error de prueba es {test_error}.</translation>
    </message>
    <message>
        <source>drag in the plot</source>
        <translation>arrastrar en el gráfico</translation>
    </message>
    <message>
        <source>turning the plot</source>
        <translation>girar el gráfico</translation>
    </message>
    <message>
        <source>painting points</source>
        <translation>pintar puntos</translation>
    </message>
    <message>
        <source>click on the x axis</source>
        <translation>clic en el eje x</translation>
    </message>
    <message>
        <source>click in the plot</source>
        <translation>clic en el gráfico</translation>
    </message>
    <message>
        <source>removing a point</source>
        <translation>quitar un punto</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>The screen is blank. Press any key to go on.</source>
        <translation>La pantalla está vacía. Pulsa cualquier tecla para continuar.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Page Up or a click goes back. O shows the overview. Esc stops presenting.</source>
        <translation>RePág o un clic vuelve atrás. O muestra el índice. Esc termina la presentación.</translation>
    </message>
    <message>
        <source>The link as a QR code. Press any key to go on.</source>
        <translation>El enlace como código QR. Pulsa cualquier tecla para continuar.</translation>
    </message>
    <message>
        <source>Scan the code to open this in Fitlab.</source>
        <translation>Escanea el código para abrir esto en Fitlab.</translation>
    </message>
    <message>
        <source>This code is dense, so you may have to come closer.</source>
        <translation>Este código es denso, así que quizá tengas que acercarte.</translation>
    </message>
    <message>
        <source>Press any key to go on.</source>
        <translation>Pulsa cualquier tecla para continuar.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>Choose with the arrow keys and Enter, or click. Esc goes back.</source>
        <translation>Elige con las flechas e Intro, o haz clic. Esc vuelve atrás.</translation>
    </message>
    <message>
        <source>Close the caption</source>
        <translation>Cerrar la descripción</translation>
    </message>
    <message>
        <source>closing the caption</source>
        <translation>cerrar la descripción</translation>
    </message>
    <message>
        <source>More plots</source>
        <translation>Más gráficos</translation>
    </message>
    <message>
        <source>This lab has more plots than there is room for.</source>
        <translation>Este laboratorio tiene más gráficos de los que caben.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>Esto no se puede mostrar</translation>
    </message>
    <message>
        <source>Change the setting named below, or undo.</source>
        <translation>Cambia la opción que se indica abajo, o deshaz el cambio.</translation>
    </message>
    <message>
        <source>What this plot shows</source>
        <translation>Qué muestra este gráfico</translation>
    </message>
    <message>
        <source>Export or copy this plot</source>
        <translation>Exportar o copiar este gráfico</translation>
    </message>
    <message>
        <source>Export this plot…</source>
        <translation>Exportar este gráfico…</translation>
    </message>
    <message>
        <source>Copy this plot</source>
        <translation>Copiar este gráfico</translation>
    </message>
    <message>
        <source>Copy the numbers</source>
        <translation>Copiar los números</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Restablecer zoom</translation>
    </message>
    <message>
        <source>Back to all plots</source>
        <translation>Volver a todos los gráficos</translation>
    </message>
    <message>
        <source>Enlarge this plot</source>
        <translation>Ampliar este gráfico</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>Detenido antes del final</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>Qué ayudaría</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>Cerrar el mensaje</translation>
    </message>
    <message>
        <source>Show or hide the whole explanation and all the scores</source>
        <translation>Mostrar u ocultar la explicación completa y todos los resultados</translation>
    </message>
    <message>
        <source>%1  (dates)</source>
        <translation>%1  (fechas)</translation>
    </message>
    <message>
        <source>%1  (hours)</source>
        <translation>%1  (horas)</translation>
    </message>
    <message>
        <source>%1  (minutes)</source>
        <translation>%1  (minutos)</translation>
    </message>
    <message>
        <source>%1  (labels)</source>
        <translation>%1  (etiquetas)</translation>
    </message>
    <message>
        <source>%1  (text)</source>
        <translation>%1  (texto)</translation>
    </message>
    <message>
        <source>The group column</source>
        <translation>La columna de grupo</translation>
    </message>
    <message>
        <source>If several rows are about one person, school or machine, choose the column that names it. Its rows then stay on one side of the split, and in one fold.</source>
        <translation>Si varias filas son de una misma persona, escuela o máquina, elige la columna que la identifica. Así sus filas quedan del mismo lado de la división, y en un mismo pliegue.</translation>
    </message>
    <message>
        <source>&amp;Keep together rows with the same</source>
        <translation>Mantener &amp;juntas las filas con igual</translation>
    </message>
    <message>
        <source>%1 Choose the separator.</source>
        <extracomment>%1 is a whole sentence that comes first.</extracomment>
        <translation>%1 Elige el separador.</translation>
    </message>
    <message>
        <source>%1 The decimal mark settles that.</source>
        <extracomment>%1 is a whole sentence that comes first.</extracomment>
        <translation>%1 El signo decimal lo decide.</translation>
    </message>
    <message>
        <source>%1 The header line settles that.</source>
        <extracomment>%1 is a whole sentence that comes first.</extracomment>
        <translation>%1 La línea de encabezado lo decide.</translation>
    </message>
    <message>
        <source>%1 The date order settles that.</source>
        <extracomment>%1 is a whole sentence that comes first.</extracomment>
        <translation>%1 El orden de la fecha lo decide.</translation>
    </message>
    <message>
        <source>%1 You can choose another encoding.</source>
        <extracomment>%1 is a whole sentence that comes first.</extracomment>
        <translation>%1 Puedes elegir otra codificación.</translation>
    </message>
    <message>
        <source>%1 “Read as” settles that.</source>
        <extracomment>%1 is a whole sentence that comes first.</extracomment>
        <translation>%1 «Leer como» lo decide.</translation>
    </message>
    <message>
        <source>Treat %1 as missing</source>
        <translation>Tratar %1 como faltante</translation>
    </message>
    <message>
        <source>Shee&amp;t</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>&amp;Include hidden rows</source>
        <translation>&amp;Incluir las filas ocultas</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>The first rows, as understood</source>
        <translation>Las primeras filas, tal como se entienden</translation>
    </message>
    <message>
        <source>The line in the file</source>
        <translation>La línea del archivo</translation>
    </message>
    <message>
        <source>The column to predict</source>
        <translation>La columna que se predice</translation>
    </message>
    <message>
        <source>The inputs</source>
        <translation>Las entradas</translation>
    </message>
    <message>
        <source>Use this table</source>
        <translation>Usar esta tabla</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>from these inputs</source>
        <translation>con estas entradas</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espacios</translation>
    </message>
    <message>
        <source>Two or more spaces</source>
        <translation>Dos o más espacios</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punto: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Coma: 1.234,5</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Primero el día</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Primero el mes</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Primero el año</translation>
    </message>
    <message>
        <source>such as −999</source>
        <translation>como −999</translation>
    </message>
    <message>
        <source>Cells that mean that there is no value. Put a semicolon between several.</source>
        <translation>Las celdas que significan que no hay valor. Si son varias, sepáralas con punto y coma.</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Separador</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>Signo &amp;decimal</translation>
    </message>
    <message>
        <source>&amp;Header line</source>
        <translation>Línea de &amp;encabezado</translation>
    </message>
    <message>
        <source>D&amp;ate order</source>
        <translation>Orden de la &amp;fecha</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>C&amp;odificación</translation>
    </message>
    <message>
        <source>&amp;Missing values</source>
        <translation>&amp;Valores faltantes</translation>
    </message>
    <message>
        <source>(no groups)</source>
        <translation>(sin grupos)</translation>
    </message>
    <message>
        <source>&amp;Base label</source>
        <translation>Etiqueta &amp;base</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Hours (h:mm)</source>
        <translation>Horas (h:mm)</translation>
    </message>
    <message>
        <source>Hours that pass midnight</source>
        <translation>Horas que pasan de medianoche</translation>
    </message>
    <message>
        <source>Minutes (m:ss)</source>
        <translation>Minutos (m:ss)</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>The label that gets no input of its own. The others are compared with it.</source>
        <translation>La etiqueta que no tiene una entrada propia. Las demás se comparan con ella.</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>&amp;Columna</translation>
    </message>
    <message>
        <source>&amp;Read as</source>
        <translation>&amp;Leer como</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>La primera</translation>
    </message>
    <message>
        <source>typing a point</source>
        <translation>escribir un punto</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>%1  test</source>
        <extracomment>A row of the table that is held out for the test. %1 is its number.</extracomment>
        <translation>%1  prueba</translation>
    </message>
    <message>
        <source>typing a value</source>
        <translation>escribir un valor</translation>
    </message>
    <message>
        <source>“%1” is not a class. They are: %2.</source>
        <translation>«%1» no es una clase. Las clases son: %2.</translation>
    </message>
    <message>
        <source>removing rows</source>
        <translation>quitar filas</translation>
    </message>
    <message>
        <source>adding a row</source>
        <translation>añadir una fila</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Añadir fila</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The points</source>
        <translation>Los puntos</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>This page has no table of points.</source>
        <translation>Esta página no tiene tabla de puntos.</translation>
    </message>
    <message>
        <source>The points cannot be edited here at the moment.</source>
        <translation>Por ahora, aquí no se pueden editar los puntos.</translation>
    </message>
    <message>
        <source>Type each number and press Enter. When you have finished, press Esc to go to the model’s controls.</source>
        <translation>Escribe cada número y pulsa Intro. Cuando termines, pulsa Esc para ir a los controles del modelo.</translation>
    </message>
    <message>
        <source>Type into a cell to change it. No file is changed.</source>
        <translation>Escribe en una celda para cambiarla. No se modifica ningún archivo.</translation>
    </message>
    <message>
        <source>A table of more than %1 values cannot be edited here.</source>
        <translation>Aquí no se puede editar una tabla de más de %1 valores.</translation>
    </message>
    <message>
        <source>Hide the second input to edit the points.</source>
        <translation>Oculta la segunda entrada para editar los puntos.</translation>
    </message>
    <message>
        <source>%1 “fitlab --help” shows how to use it.</source>
        <extracomment>%1 is a whole sentence that comes first.</extracomment>
        <translation>%1 «fitlab --help» muestra cómo se usa.</translation>
    </message>
    <message>
        <source>--%1 applies only with %2.</source>
        <translation>--%1 solo se aplica con %2.</translation>
    </message>
    <message>
        <source>Give the address of Fitlab’s browser version with --site URL.</source>
        <translation>Indica la dirección de la versión de Fitlab para navegador con --site URL.</translation>
    </message>
    <message>
        <source>Name the file to write with -o FILE.</source>
        <translation>Indica el archivo de salida con -o ARCHIVO.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>Give only one of a scene or lesson file, a link, --demo, --example and --lesson.</source>
        <translation>Indica solo una de estas cosas: un archivo de escena o de lección, un enlace, --demo, --example o --lesson.</translation>
    </message>
    <message>
        <source>--step needs --lesson ID, or a lesson file.</source>
        <translation>--step necesita --lesson ID o un archivo de lección.</translation>
    </message>
    <message>
        <source>--set, --pin and --data do not apply to a whole lesson.</source>
        <translation>--set, --pin y --data no se aplican a una lección entera.</translation>
    </message>
    <message>
        <source>%1 This scene holds only the columns that were in use: give --data FILE, or save it from that file with --keep-columns.</source>
        <extracomment>%1 is a whole sentence that comes first.</extracomment>
        <translation>%1 Esta escena solo contiene las columnas que estaban en uso: indica --data ARCHIVO, o guárdala desde ese archivo con --keep-columns.</translation>
    </message>
    <message>
        <source>--step cannot be “%1”. It must be from 1 to %2.</source>
        <translation>--step no puede ser «%1». Debe estar entre 1 y %2.</translation>
    </message>
    <message>
        <source>--x, --y and the other options for a table need --data FILE, or a scene that has a table.</source>
        <translation>--x, --y y las demás opciones de tabla necesitan --data ARCHIVO o una escena que tenga una tabla.</translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE, but “%1” has no =.</source>
        <translation>--set necesita CLAVE=VALOR, pero «%1» no tiene =.</translation>
    </message>
    <message>
        <source>data.split applies only to a table, so the test points are drawn at random.</source>
        <translation>data.split solo se aplica a una tabla, así que los puntos de prueba se generan al azar.</translation>
    </message>
    <message>
        <source>The scene has its own training points (data.points), so they are not drawn again.</source>
        <translation>La escena tiene sus propios puntos de entrenamiento (data.points), así que no se generan de nuevo.</translation>
    </message>
    <message>
        <source>%1 Values: %2. Default: %3</source>
        <extracomment>%1 is a sentence of help, and %2 describes the values.</extracomment>
        <translation>%1 Valores: %2. Predeterminado: %3</translation>
    </message>
    <message>
        <source>Cannot list “%1”. It must be one of labs, plots, demos, examples, lessons, analyses, parameters.</source>
        <translation>No se puede listar «%1». Debe ser uno de estos: labs, plots, demos, examples, lessons, analyses, parameters.</translation>
    </message>
    <message>
        <source>The table’s source is not at hand, so the scene holds only the columns in use.</source>
        <translation>El origen de la tabla no está disponible, así que la escena solo contiene las columnas en uso.</translation>
    </message>
    <message>
        <source>%1 still holds data that the scene does not use. For a copy without it, save under another name.</source>
        <translation>%1 aún contiene datos que la escena no usa. Para tener una copia sin ellos, guarda con otro nombre.</translation>
    </message>
    <message>
        <source>This page uses no table, so the table is left out. --keep-columns keeps it.</source>
        <translation>Esta página no usa ninguna tabla, así que la tabla se omite. --keep-columns la conserva.</translation>
    </message>
    <message>
        <source>The link would be too long to send: the limit is %1 characters. Send a file instead; “fitlab save” writes one.</source>
        <translation>El enlace sería demasiado largo para enviarlo: el límite es de %1 caracteres. Envía un archivo en su lugar; «fitlab save» lo escribe.</translation>
    </message>
    <message>
        <source>The link has to carry the rows and columns of your table that are in use, and anyone who gets it can read them. To allow that, add --with-data.</source>
        <translation>El enlace tiene que llevar las filas y columnas en uso de tu tabla, y cualquiera que lo reciba podrá leerlas. Para permitirlo, añade --with-data.</translation>
    </message>
    <message>
        <source>&amp;Stop and close now</source>
        <translation>&amp;Detener y cerrar ahora</translation>
    </message>
    <message>
        <source>Save the points that you edited?</source>
        <translation>¿Quieres guardar los puntos que editaste?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Close &amp;without saving</source>
        <translation>Cerrar &amp;sin guardar</translation>
    </message>
    <message>
        <source>Points that you typed or edited were replaced, and you did not save them.</source>
        <translation>Se reemplazaron unos puntos que escribiste o editaste, y no los guardaste.</translation>
    </message>
    <message>
        <source>&amp;Show them</source>
        <translation>&amp;Mostrarlos</translation>
    </message>
    <message>
        <source>showing your points</source>
        <translation>mostrar tus puntos</translation>
    </message>
    <message>
        <source>Save the lesson that you are making?</source>
        <translation>¿Quieres guardar la lección que estás creando?</translation>
    </message>
    <message>
        <source>Fitlab is still saving or exporting. It will close when that is done.</source>
        <translation>Fitlab aún está guardando o exportando. Se cerrará cuando termine.</translation>
    </message>
    <message>
        <source>&amp;Keep the window open</source>
        <translation>&amp;Mantener la ventana abierta</translation>
    </message>
    <message>
        <source>restoring your work</source>
        <translation>recuperar tu trabajo</translation>
    </message>
    <message>
        <source>opening %1</source>
        <translation>abrir %1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Guardar la escena</translation>
    </message>
    <message>
        <source>&amp;Keep the whole table, so that other columns can be chosen later</source>
        <translation>&amp;Conservar toda la tabla, para poder elegir otras columnas más adelante</translation>
    </message>
    <message>
        <source>&amp;Keep the whole table</source>
        <translation>&amp;Conservar toda la tabla</translation>
    </message>
    <message>
        <source>Anyone who has the file can then read all of the table.</source>
        <translation>Así, cualquiera que tenga el archivo podrá leer toda la tabla.</translation>
    </message>
    <message>
        <source>The file will hold only the rows and columns of your table that are in use.</source>
        <translation>El archivo solo contendrá las filas y columnas en uso de tu tabla.</translation>
    </message>
    <message>
        <source>This page does not use your table, so the file will not hold it.</source>
        <translation>Esta página no usa tu tabla, así que el archivo no la contendrá.</translation>
    </message>
    <message>
        <source>“%1” holds data that the scene does not use, and may be the only copy of it.</source>
        <translation>«%1» contiene datos que la escena no usa, y puede que sea su única copia.</translation>
    </message>
    <message>
        <source>&amp;Keep that data</source>
        <translation>&amp;Conservar esos datos</translation>
    </message>
    <message>
        <source>&amp;Remove it</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Saved %1, with data that is not in use. Save as makes a copy without it.</source>
        <translation>Se guardó %1, con datos que no están en uso. «Guardar como» crea una copia sin ellos.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Choose &amp;another name…</source>
        <translation>Elegir &amp;otro nombre…</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>&amp;Reemplazarlo</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”. If you replace it, what it holds now is lost.</source>
        <translation>Otra ventana u otro programa ha modificado «%1». Si lo reemplazas, se perderá lo que contiene ahora.</translation>
    </message>
    <message>
        <source>Your work is not safe from a crash. %1</source>
        <translation>Tu trabajo no está protegido ante un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>Fitlab has kept your unsaved work from %1.</source>
        <translation>Fitlab ha conservado tu trabajo sin guardar del %1.</translation>
    </message>
    <message>
        <source>Fitlab did not close properly. It has kept your unsaved work from %1.</source>
        <translation>Fitlab no se cerró correctamente. Ha conservado tu trabajo sin guardar del %1.</translation>
    </message>
    <message>
        <source>d MMMM, HH:mm</source>
        <translation>d &apos;de&apos; MMMM, HH:mm</translation>
    </message>
    <message>
        <source>&amp;Restore it</source>
        <translation>&amp;Recuperarlo</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Descartarlo</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>&amp;Export the plot…</source>
        <translation>&amp;Exportar el gráfico…</translation>
    </message>
    <message>
        <source>Export the &amp;whole lab…</source>
        <translation>Exportar &amp;todo el laboratorio…</translation>
    </message>
    <message>
        <source>&amp;Copy the plot</source>
        <translation>&amp;Copiar el gráfico</translation>
    </message>
    <message>
        <source>Copy the whole &amp;lab</source>
        <translation>Copiar todo el &amp;laboratorio</translation>
    </message>
    <message>
        <source>Copy as P&amp;ython</source>
        <translation>Copiar como P&amp;ython</translation>
    </message>
    <message>
        <source>There is no plot to export.</source>
        <translation>No hay ningún gráfico que exportar.</translation>
    </message>
    <message>
        <source>the look of the figure</source>
        <translation>el aspecto de la figura</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>Copiado al portapapeles</translation>
    </message>
    <message>
        <source>A script would show the results that are now hidden.</source>
        <translation>Un script mostraría los resultados que ahora están ocultos.</translation>
    </message>
    <message>
        <source>Copied a Python script with the training rows</source>
        <translation>Se copió un script de Python con las filas de entrenamiento</translation>
    </message>
    <message>
        <source>Copied a Python script. %1</source>
        <translation>Se copió un script de Python. %1</translation>
    </message>
    <message>
        <source>--%1 applies to one plot, so it needs --plot ID.</source>
        <translation>--%1 se aplica a un solo gráfico, así que necesita --plot ID.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. This plot has no such series.</source>
        <translation>--%1 no puede ser «%2». Este gráfico no tiene esa serie.</translation>
    </message>
    <message>
        <source>Exports
  --plot ID         one plot of any lab, in the place of the whole lab
  --preset NAME     screen, slide, column or grey
  --size WxH        the size in logical pixels
  --dpi N           the density of a PNG or a GIF; 96 is one to one
  --theme NAME      light, dark or contrast; --dark is short for --theme dark
  --transparent     leave out the background
  --no-scene        do not put the scene in a PNG
  --with-data       put the scene in a PNG even if it shows your own table, with its rows
  --frames SWEEP    a .gif, or a numbered file for each value: KEY, KEY=FROM:TO or KEY=FROM:TO:COUNT
  --seconds N       how long one loop of a GIF takes
  --no-answers      make a handout that gives nothing away, with room to write

With --plot
  --title TEXT, --x-label TEXT, --y-label TEXT
  --x-range A:B, --y-range A:B      an end that is left out is automatic
  --x-scale S, --y-scale S          linear or log
  --legend on|off                   whether the series are named
  --name NAME                       name only this series; may repeat
  --hide NAME                       leave out a series or the notes; may repeat
  --show NAME                       keep the marker, a checking curve or the comments; may repeat
  --panels KEY=V1,V2,...            a lettered panel for each value, on shared axes
  --panel-errors on|off             each panel&apos;s training and test error
</source>
        <translation>Exportación
  --plot ID         un gráfico de cualquier laboratorio, en lugar del laboratorio entero
  --preset NOMBRE   screen, slide, column o grey
  --size ANCHOxALTO el tamaño en píxeles lógicos
  --dpi N           la densidad de un PNG o un GIF; 96 es uno a uno
  --theme NOMBRE    light, dark o contrast; --dark abrevia --theme dark
  --transparent     omite el fondo
  --no-scene        no incluye la escena en un PNG
  --with-data       incluye la escena en un PNG aunque muestre tu propia tabla, con sus filas
  --frames BARRIDO  un .gif, o un archivo numerado por valor: CLAVE, CLAVE=DESDE:HASTA o CLAVE=DESDE:HASTA:CANTIDAD
  --seconds N       cuánto dura un ciclo de un GIF
  --no-answers      crea una hoja de trabajo que no revela nada, con espacio para escribir

Con --plot
  --title TEXTO, --x-label TEXTO, --y-label TEXTO
  --x-range A:B, --y-range A:B      el extremo que se omite es automático
  --x-scale S, --y-scale S          linear o log
  --legend on|off                   si se nombran las series
  --name NOMBRE                     nombra solo esta serie; se puede repetir
  --hide NOMBRE                     omite una serie o las notas (notes); se puede repetir
  --show NOMBRE                     conserva el marcador (marker), una curva de comprobación o los comentarios (comments); se puede repetir
  --panels CLAVE=V1,V2,...          un panel con letra por valor, con ejes comunes
  --panel-errors on|off             el error de entrenamiento y de prueba de cada panel
</translation>
    </message>
    <message>
        <source>--with-data applies only to a .png, and not together with --no-scene.</source>
        <translation>--with-data solo se aplica a un .png, y no junto con --no-scene.</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. It must be WIDTHxHEIGHT, such as 900x600.</source>
        <translation>--size no puede ser «%1». Debe ser ANCHOxALTO, como 900x600.</translation>
    </message>
    <message>
        <source>--dpi cannot be “%1”. It must be a whole number.</source>
        <translation>--dpi no puede ser «%1». Debe ser un número entero.</translation>
    </message>
    <message>
        <source>--seconds cannot be “%1”. It must be a number, and applies only to a .gif.</source>
        <translation>--seconds no puede ser «%1». Debe ser un número, y solo se aplica a un .gif.</translation>
    </message>
    <message>
        <source>%1 is left from an earlier run. Remove those frames, or give the new ones another name.</source>
        <translation>%1 quedó de una ejecución anterior. Borra esos fotogramas o da otro nombre a los nuevos.</translation>
    </message>
    <message>
        <source>--no-answers applies to the handout of a whole lesson, as with --lesson ID.</source>
        <translation>--no-answers se aplica a la hoja de trabajo de una lección entera, como con --lesson ID.</translation>
    </message>
    <message>
        <source>--frames, --panels and the options for words and axes apply to pictures, not to a script.</source>
        <translation>--frames, --panels y las opciones de textos y ejes se aplican a imágenes, no a un script.</translation>
    </message>
    <message>
        <source>Cannot export to %1 without --frames, such as --frames model.degree=0:9.</source>
        <translation>No se puede exportar a %1 sin --frames, como en --frames model.degree=0:9.</translation>
    </message>
    <message>
        <source>Cannot export to %1: a whole lesson is a .pdf handout. Give --step N for one step’s scene.</source>
        <translation>No se puede exportar a %1: una lección entera es una hoja de trabajo .pdf. Indica --step N para obtener la escena de un paso.</translation>
    </message>
    <message>
        <source>best score %1</source>
        <translation>mejor puntuación: %1</translation>
    </message>
    <message>
        <source>done ✓</source>
        <translation>hecha ✓</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>Empezar la primera lección</translation>
    </message>
    <message>
        <source>Hide this. The lessons stay in the Lessons menu.</source>
        <translation>Ocultar esto. Las lecciones siguen en el menú Lecciones.</translation>
    </message>
    <message>
        <source>Reveal the answer, or go to the &amp;next step</source>
        <translation>Revelar la respuesta o ir al paso &amp;siguiente</translation>
    </message>
    <message>
        <source>Go &amp;back one step</source>
        <translation>&amp;Retroceder un paso</translation>
    </message>
    <message>
        <source>&amp;Leave the lesson</source>
        <translation>Salir de la &amp;lección</translation>
    </message>
    <message>
        <source>Export this lesson as a &amp;handout…</source>
        <translation>Exportar esta lección como &amp;hoja de trabajo…</translation>
    </message>
    <message>
        <source>Export a handout &amp;without answers…</source>
        <translation>Exportar una hoja de &amp;trabajo sin respuestas…</translation>
    </message>
    <message>
        <source>&amp;Save my answers as a PDF…</source>
        <translation>&amp;Guardar mis respuestas en PDF…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons (*.fitlesson)</source>
        <translation>Lecciones (*.fitlesson)</translation>
    </message>
    <message>
        <source>&amp;Add this scene to your lesson</source>
        <translation>Añadir esta &amp;escena a tu lección</translation>
    </message>
    <message>
        <source>&amp;Forget my progress and answers…</source>
        <translation>&amp;Borrar mi progreso y mis respuestas…</translation>
    </message>
    <message>
        <source>In all lessons</source>
        <translation>En todas las lecciones</translation>
    </message>
    <message>
        <source>Forget your progress and answers in the lesson “%1”, or in all lessons? This cannot be undone.</source>
        <translation>¿Quieres borrar tu progreso y tus respuestas en la lección «%1» o en todas las lecciones? No se puede deshacer.</translation>
    </message>
    <message>
        <source>In this lesson only</source>
        <translation>Solo en esta lección</translation>
    </message>
    <message>
        <source>Forget your progress and answers in all lessons? This cannot be undone. To forget those of one lesson, open it first.</source>
        <translation>¿Quieres borrar tu progreso y tus respuestas en todas las lecciones? No se puede deshacer. Para borrar los de una sola lección, ábrela primero.</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>Ese era el último paso.</translation>
    </message>
    <message>
        <source>You have finished the lesson.</source>
        <translation>Has terminado la lección.</translation>
    </message>
    <message>
        <source>Save my answers…</source>
        <translation>Guardar mis respuestas…</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>Ir al paso %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>showing a step</source>
        <translation>mostrar un paso</translation>
    </message>
    <message>
        <source>It cannot be tried yet. %1</source>
        <translation>Aún no se puede probar. %1</translation>
    </message>
    <message>
        <source>Edit a lesson</source>
        <translation>Editar una lección</translation>
    </message>
    <message>
        <source>Save the lesson that you are making, before another one takes its place?</source>
        <translation>¿Quieres guardar la lección que estás creando antes de que otra ocupe su lugar?</translation>
    </message>
    <message>
        <source>&amp;Save it</source>
        <translation>&amp;Guardarla</translation>
    </message>
    <message>
        <source>&amp;Discard my changes</source>
        <translation>&amp;Descartar mis cambios</translation>
    </message>
    <message>
        <source>This lesson is not saved yet.</source>
        <translation>Esta lección aún no está guardada.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Guardada en %1</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>No se guardó. %1</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Without a mouse: press F6, move with the arrow keys, and press Enter for each point.</source>
        <translation>Sin ratón: pulsa F6, muévete con las flechas y pulsa Intro en cada punto.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>step %1 of the lesson</source>
        <translation>paso %1 de la lección</translation>
    </message>
    <message>
        <source>The lesson “%1” is paused at step %2.</source>
        <translation>La lección «%1» está en pausa en el paso %2.</translation>
    </message>
    <message>
        <source>Go back to the lesson</source>
        <translation>Volver a la lección</translation>
    </message>
    <message>
        <source>going back to the lesson</source>
        <translation>volver a la lección</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Look at the test set</source>
        <translation>Mirar el conjunto de prueba</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kept.</source>
        <translation>Solo se conservan los primeros %1 caracteres.</translation>
    </message>
    <message>
        <source>This is not a number. Write it like 0.25, 1/4 or 25%, without a comma.</source>
        <extracomment>The box takes your language’s decimal mark too. If that is a comma, leave out the last three words.</extracomment>
        <translation>Esto no es un número. Escríbelo como 0.25, 1/4 o 25%.</translation>
    </message>
    <message>
        <source>Edit my answer</source>
        <translation>Editar mi respuesta</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>No exactamente</translation>
    </message>
    <message>
        <source>One possible answer</source>
        <translation>Una respuesta posible</translation>
    </message>
    <message>
        <source>Score: %1 of 100</source>
        <translation>Puntuación: %1 de 100</translation>
    </message>
    <message>
        <source>Your best score so far is %1.</source>
        <translation>Tu mejor puntuación hasta ahora es %1.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Export a handout</source>
        <translation>Exportar una hoja de trabajo</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>Guardar mis respuestas</translation>
    </message>
    <message>
        <source>Your name, as it should stand on the first page:</source>
        <translation>Tu nombre, tal como debe aparecer en la primera página:</translation>
    </message>
    <message>
        <source>Save your answers as a PDF</source>
        <translation>Guardar tus respuestas en PDF</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>respuestas</translation>
    </message>
    <message>
        <source>Your answer to an earlier version of this question: %1</source>
        <translation>Tu respuesta a una versión anterior de esta pregunta: %1</translation>
    </message>
    <message>
        <source>You drew a sketch for an earlier version of this question.</source>
        <translation>Dibujaste un boceto para una versión anterior de esta pregunta.</translation>
    </message>
    <message>
        <source>You reached an earlier version of this goal.</source>
        <translation>Alcanzaste una versión anterior de esta meta.</translation>
    </message>
    <message>
        <source>That version read: “%1”</source>
        <translation>Esa versión decía: «%1»</translation>
    </message>
    <message>
        <source>Your answer in another window: %1</source>
        <translation>Tu respuesta en otra ventana: %1</translation>
    </message>
    <message>
        <source>Cannot remove the answers in %1.</source>
        <translation>No se pueden borrar las respuestas de %1.</translation>
    </message>
    <message>
        <source>Your answers cannot be saved, and will be lost when you close Fitlab. %1</source>
        <translation>Tus respuestas no se pueden guardar, y se perderán cuando cierres Fitlab. %1</translation>
    </message>
    <message>
        <source>Save my answers as a PDF…</source>
        <translation>Guardar mis respuestas en PDF…</translation>
    </message>
    <message>
        <source>Copy lin&amp;k</source>
        <translation>Cop&amp;iar el enlace</translation>
    </message>
    <message>
        <source>Show the link as a QR co&amp;de</source>
        <translation>Mostrar el enlace como código &amp;QR</translation>
    </message>
    <message>
        <source>Open a l&amp;ink…</source>
        <translation>A&amp;brir un enlace…</translation>
    </message>
    <message>
        <source>Si&amp;te for links…</source>
        <translation>Siti&amp;o de los enlaces…</translation>
    </message>
    <message>
        <source>opening a link</source>
        <translation>abrir un enlace</translation>
    </message>
    <message>
        <source>Open a link</source>
        <translation>Abrir un enlace</translation>
    </message>
    <message>
        <source>Paste a link to a Fitlab scene or lesson. It opens here, without the internet.</source>
        <translation>Pega un enlace a una escena o lección de Fitlab. Se abre aquí, sin internet.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Site for links</source>
        <translation>Sitio de los enlaces</translation>
    </message>
    <message>
        <source>A link opens Fitlab’s browser version, which your course keeps on its own site. What is the address of that page? Fitlab will remember it.</source>
        <translation>Un enlace abre la versión de Fitlab para navegador, que tu curso aloja en su propio sitio. ¿Cuál es la dirección de esa página? Fitlab la recordará.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Making the link…</source>
        <translation>Creando el enlace…</translation>
    </message>
    <message>
        <source>The link would be too long for a QR code. You can save a file and send that instead.</source>
        <translation>El enlace sería demasiado largo para un código QR. Puedes guardar un archivo y enviarlo en su lugar.</translation>
    </message>
    <message>
        <source>The link would be too long to send. You can save a file and send that instead.</source>
        <translation>El enlace sería demasiado largo para enviarlo. Puedes guardar un archivo y enviarlo en su lugar.</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Guardar un archivo…</translation>
    </message>
    <message>
        <source>The link has to carry the rows and columns of your table that are in use. Anyone who gets the link can read them.</source>
        <translation>El enlace tiene que llevar las filas y columnas en uso de tu tabla. Cualquiera que reciba el enlace podrá leerlas.</translation>
    </message>
    <message>
        <source>&amp;Put my data in the link</source>
        <translation>&amp;Incluir mis datos en el enlace</translation>
    </message>
    <message>
        <source>&amp;Put the answers in the link</source>
        <translation>&amp;Incluir las respuestas en el enlace</translation>
    </message>
    <message numerus="yes">
        <source>Copied a link of %n characters. Some chats and mail programs cut one that long, so put it on a web page or send a file.</source>
        <translation>
            <numerusform>Se copió un enlace de %n carácter. Algunos chats y programas de correo cortan los enlaces tan largos, así que ponlo en una página web o envía un archivo.</numerusform>
            <numerusform>Se copió un enlace de %n caracteres. Algunos chats y programas de correo cortan los enlaces tan largos, así que ponlo en una página web o envía un archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied a link to this lesson. It holds nothing that you answered.</source>
        <translation>Se copió un enlace a esta lección. No contiene ninguna de tus respuestas.</translation>
    </message>
    <message>
        <source>Copied a link to this scene.</source>
        <translation>Se copió un enlace a esta escena.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>advertencia: %1</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>There is a file named “%1” already. If you replace it, what it holds now is lost.</source>
        <translation>Ya existe un archivo llamado «%1». Si lo reemplazas, se perderá lo que contiene ahora.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>The window needs a display. The commands in “fitlab --help” work without one.</source>
        <translation>La ventana necesita una pantalla. Los comandos de «fitlab --help» funcionan sin ella.</translation>
    </message>
    <message>
        <source>Open a &amp;table…</source>
        <translation>Abrir una &amp;tabla…</translation>
    </message>
    <message>
        <source>&amp;Paste cells…</source>
        <translation>&amp;Pegar celdas…</translation>
    </message>
    <message>
        <source>Choose other &amp;columns…</source>
        <translation>Elegir otras &amp;columnas…</translation>
    </message>
    <message>
        <source>&amp;Your own points</source>
        <translation>T&amp;us propios puntos</translation>
    </message>
    <message>
        <source>starting your own points</source>
        <translation>empezar con tus propios puntos</translation>
    </message>
    <message>
        <source>&amp;Real data</source>
        <translation>Datos &amp;reales</translation>
    </message>
    <message>
        <source>Show the points as a ta&amp;ble</source>
        <translation>&amp;Mostrar los puntos en una tabla</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Abrir una tabla</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods)</source>
        <translation>Tablas (*.csv *.tsv *.txt *.dat *.xlsx *.ods)</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some cells in your spreadsheet first.</source>
        <translation>No hay texto que pegar. Copia primero unas celdas en tu hoja de cálculo.</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Celdas pegadas</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>The scene holds only these columns. For the others, open the file again.</source>
        <translation>La escena solo contiene estas columnas. Para usar las demás, abre de nuevo el archivo.</translation>
    </message>
    <message>
        <source>The rows will be read again, without your edits to them. Undo brings those back.</source>
        <translation>Las filas se leerán de nuevo, sin los cambios que les hiciste. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>--sheet, --hidden-rows and --encoding need --data FILE.</source>
        <translation>--sheet, --hidden-rows y --encoding necesitan --data ARCHIVO.</translation>
    </message>
    <message>
        <source>%1: the rows are read again, without the edits that were made to them.</source>
        <translation>%1: las filas se leen de nuevo, sin los cambios que se les hicieron.</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galería…</translation>
    </message>
    <message>
        <source>New random points have replaced the ones that you edited. Undo brings yours back.</source>
        <translation>Unos puntos aleatorios nuevos han reemplazado los que editaste. Deshacer recupera los tuyos.</translation>
    </message>
    <message>
        <source>Your points were not saved. Undo brings them back.</source>
        <translation>Tus puntos no se guardaron. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <extracomment>%1 names the last change, such as “removing a point” or a control’s label. It may be empty.</extracomment>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <extracomment>%1 names the change, as after Undo. It may be empty.</extracomment>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>This is where the step began. To undo more, leave the lesson first.</source>
        <translation>Aquí empezó el paso. Para deshacer más, sal primero de la lección.</translation>
    </message>
    <message>
        <source>Demonstrations…</source>
        <translation>Demostraciones…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New scene</source>
        <translation>&amp;Nueva escena</translation>
    </message>
    <message>
        <source>new scene</source>
        <translation>nueva escena</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar co&amp;mo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;New data</source>
        <translation>Datos &amp;nuevos</translation>
    </message>
    <message>
        <source>&amp;Pin fit</source>
        <translation>&amp;Fijar ajuste</translation>
    </message>
    <message>
        <source>Remove the pinned &amp;fits</source>
        <translation>&amp;Quitar los ajustes fijados</translation>
    </message>
    <message>
        <source>D&amp;ata</source>
        <translation>&amp;Datos</translation>
    </message>
    <message>
        <source>&amp;Labs</source>
        <translation>&amp;Laboratorios</translation>
    </message>
    <message>
        <source>&amp;Demonstrations</source>
        <translation>De&amp;mostraciones</translation>
    </message>
    <message>
        <source>Le&amp;ssons</source>
        <translation>Le&amp;cciones</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>E&amp;nseñar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Show or hide the &amp;whole verdict</source>
        <translation>Mostrar u ocultar el vere&amp;dicto completo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>G&amp;uide</source>
        <translation>G&amp;uía</translation>
    </message>
    <message>
        <source>&amp;Keys and gestures</source>
        <translation>&amp;Teclas y gestos</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>&amp;About Fitlab</source>
        <translation>&amp;Acerca de Fitlab</translation>
    </message>
    <message>
        <source>About Fitlab</source>
        <translation>Acerca de Fitlab</translation>
    </message>
    <message>
        <source>Fitlab %1
See how linear models fit and overfit, and how to prevent overfitting.

Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Fitlab %1
Mira cómo los modelos lineales se ajustan y sobreajustan, y cómo evitar el sobreajuste.

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior. No tiene ninguna garantía.</translation>
    </message>
    <message>
        <source>&amp;Hide the verdict, the scores and the truth</source>
        <translation>&amp;Ocultar el veredicto, los resultados y la verdad</translation>
    </message>
    <message>
        <source>Draw on the plots with a pe&amp;n</source>
        <translation>Dibujar en los gráficos con un &amp;lápiz</translation>
    </message>
    <message>
        <source>E&amp;rase the pen’s marks</source>
        <translation>&amp;Borrar los trazos del lápiz</translation>
    </message>
    <message>
        <source>Large po&amp;inter</source>
        <translation>&amp;Puntero grande</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>&amp;Dejar la pantalla vacía</translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer points or features.</source>
        <translation>No hay memoria suficiente. Usa menos puntos o características.</translation>
    </message>
    <message>
        <source>going back to your scene</source>
        <translation>volver a tu escena</translation>
    </message>
    <message>
        <source>Computing… Click to stop</source>
        <translation>Calculando… Haz clic para detener</translation>
    </message>
    <message>
        <source>&amp;Overview of the slides</source>
        <translation>Índice de las diapo&amp;sitivas</translation>
    </message>
    <message>
        <source>Show the &amp;verdict</source>
        <translation>Mostrar el &amp;veredicto</translation>
    </message>
    <message>
        <source>Show the &amp;whole text and all scores</source>
        <translation>Mostrar el &amp;texto completo y todos los resultados</translation>
    </message>
    <message>
        <source>&amp;Add points by clicking</source>
        <translation>&amp;Añadir puntos con un clic</translation>
    </message>
    <message>
        <source>Go back (Page Up)</source>
        <translation>Retroceder (RePág)</translation>
    </message>
    <message>
        <source>Go on (Page Down)</source>
        <translation>Avanzar (AvPág)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>More commands, and their keys</source>
        <translation>Más comandos, y sus teclas</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Terminar la presentación</translation>
    </message>
    <message>
        <source>Page Down or → goes on</source>
        <translation>AvPág o → avanza</translation>
    </message>
    <message>
        <source>+ and − move the slider</source>
        <translation>+ y − mueven el deslizador</translation>
    </message>
    <message>
        <source>+ and − change the setting</source>
        <translation>+ y − cambian el valor</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>Show or hide the &amp;controls</source>
        <translation>Mostrar u ocultar los co&amp;ntroles</translation>
    </message>
    <message>
        <source>&amp;In class</source>
        <translation>&amp;En clase</translation>
    </message>
    <message>
        <source>Show or hide the &amp;truth</source>
        <translation>Mostrar u ocultar la &amp;verdad</translation>
    </message>
    <message>
        <source>Show or hide the test &amp;set</source>
        <translation>Mostrar u ocultar el con&amp;junto de prueba</translation>
    </message>
    <message>
        <source>&amp;Go to the next plot</source>
        <translation>&amp;Ir al gráfico siguiente</translation>
    </message>
    <message>
        <source>&amp;Enlarge the next plot</source>
        <translation>&amp;Ampliar el gráfico siguiente</translation>
    </message>
    <message>
        <source>Show &amp;more plots</source>
        <translation>Mostrar &amp;más gráficos</translation>
    </message>
    <message>
        <source>Show &amp;all plots, or only the main ones</source>
        <translation>Mostrar &amp;todos los gráficos o solo los principales</translation>
    </message>
    <message>
        <source>Reset &amp;zoom</source>
        <translation>Restablecer &amp;zoom</translation>
    </message>
    <message>
        <source>G&amp;o back one view</source>
        <translation>Volver a la vista anterio&amp;r</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema c&amp;laro</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Alto contra&amp;ste</translation>
    </message>
    <message>
        <source>Inputs to predict at, separated by commas. With several inputs, join those of one place by colons, as in 1:2. An input of dates also takes a date, as in 2025-06-30.</source>
        <translation>Las entradas en las que predecir, separadas por comas. Con varias entradas, une las de un mismo lugar con dos puntos, como en 1:2. Una entrada de fechas también admite una fecha, como 2025-06-30.</translation>
    </message>
    <message>
        <source>the formula “%1” cannot be used: %2</source>
        <translation>no se puede usar la fórmula «%1»: %2</translation>
    </message>
    <message>
        <source>“%1” holds labels, not numbers. Compare it with one, as in (%1==&quot;%2&quot;), which gives 1 or 0.</source>
        <translation>«%1» contiene etiquetas, no números. Compárala con una, como en (%1==&quot;%2&quot;), lo que da 1 o 0.</translation>
    </message>
    <message>
        <source>write a product with *, as in a*b.</source>
        <translation>escribe los productos con *, como en a*b.</translation>
    </message>
    <message>
        <source>it uses no column. Put a name that is a number in quotation marks.</source>
        <translation>no usa ninguna columna. Si un nombre es un número, ponlo entre comillas.</translation>
    </message>
    <message>
        <source>there is no function “%1”. The usual ones are log, log10, sqrt, exp and abs.</source>
        <translation>no existe la función «%1». Las habituales son log, log10, sqrt, exp y abs.</translation>
    </message>
    <message>
        <source>the column “%1” has no values in its first rows.</source>
        <translation>la columna «%1» no tiene valores en sus primeras filas.</translation>
    </message>
    <message>
        <source>it has more than %1 characters.</source>
        <translation>tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>no usable row has the label “%1” for %2.</source>
        <translation>ninguna fila utilizable tiene la etiqueta «%1» en %2.</translation>
    </message>
    <message>
        <source>the input “%1” is made from the same cells as the target “%2”. The errors will be too low, since a real prediction could not use it.</source>
        <translation>la entrada «%1» se calcula con las mismas celdas que la variable objetivo «%2». Los errores serán demasiado bajos, porque una predicción real no podría usarla.</translation>
    </message>
    <message>
        <source>Each label has its mean and its 95% band.</source>
        <translation>Cada etiqueta tiene su media y su banda del 95%.</translation>
    </message>
    <message>
        <source>Both judge a model without holding out any rows, and lower is better. They add a charge for each parameter to the misfit on the N training rows. AIC charges 2, and BIC charges ln N, so BIC prefers simpler models.

Try fewer points: do they still agree with validation?</source>
        <translation>Ambos juzgan un modelo sin reservar ninguna fila, y cuanto menor, mejor. A la falta de ajuste en las N filas de entrenamiento le suman un costo por cada parámetro. En el AIC es 2, y en el BIC, ln N, así que el BIC prefiere modelos más simples.

Prueba con menos puntos: ¿siguen coincidiendo con la validación?</translation>
    </message>
    <message>
        <source>AIC and BIC against %1</source>
        <extracomment>%1 is what is varied, such as “degree” or “λ”.</extracomment>
        <translation>AIC y BIC según %1</translation>
    </message>
    <message>
        <source>AIC</source>
        <translation>AIC</translation>
    </message>
    <message>
        <source>BIC</source>
        <translation>BIC</translation>
    </message>
    <message>
        <source>The cuts were chosen from these same points, so AIC and BIC are too low.</source>
        <translation>Los cortes se eligieron con estos mismos puntos, así que el AIC y el BIC son demasiado bajos.</translation>
    </message>
    <message>
        <source>AIC and BIC take the rows to be independent. Here, trust the validation error more.</source>
        <translation>El AIC y el BIC suponen que las filas son independientes. Aquí, confía más en el error de validación.</translation>
    </message>
    <message>
        <source>With so few rows for each parameter, AIC and BIC reward overfitting.</source>
        <translation>Con tan pocas filas por parámetro, el AIC y el BIC premian el sobreajuste.</translation>
    </message>
    <message>
        <source>AIC picks %1, and BIC picks %2.</source>
        <translation>El AIC elige %1, y el BIC, %2.</translation>
    </message>
    <message>
        <source>AIC and BIC pick %1 too.</source>
        <extracomment>%1 is one value of what is varied, such as “degree 3” or “λ = 0.1”.</extracomment>
        <translation>El AIC y el BIC también eligen %1.</translation>
    </message>
    <message>
        <source>AIC and BIC both pick %1.</source>
        <translation>Tanto el AIC como el BIC eligen %1.</translation>
    </message>
    <message>
        <source>Two scores that choose a model from the training error and the number of parameters.</source>
        <translation>Dos criterios que eligen un modelo a partir del error de entrenamiento y del número de parámetros.</translation>
    </message>
    <message>
        <source>The curves are validated on the framed points, and fitted to the others.</source>
        <translation>Las curvas se validan con los puntos enmarcados y se ajustan a los demás.</translation>
    </message>
    <message>
        <source>normal quantile</source>
        <translation>cuantil normal</translation>
    </message>
    <message>
        <source>standardized residual</source>
        <translation>residuo estandarizado</translation>
    </message>
    <message>
        <source>normal noise</source>
        <translation>ruido normal</translation>
    </message>
    <message>
        <source>The line passes through the quartiles.</source>
        <translation>La recta pasa por los cuartiles.</translation>
    </message>
    <message>
        <source>lower %1</source>
        <extracomment>The lower end of an interval. %1 is its level, such as 95%.</extracomment>
        <translation>inferior %1</translation>
    </message>
    <message>
        <source>upper %1</source>
        <extracomment>The upper end of an interval. %1 is its level, such as 95%.</extracomment>
        <translation>superior %1</translation>
    </message>
    <message>
        <source>residual standard error</source>
        <translation>error estándar residual</translation>
    </message>
    <message>
        <source>p-value of F</source>
        <translation>Valor p de F</translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <extracomment>%1 is a model, such as “degree 3” or “cubic spline, 4 knots”.</extracomment>
        <translation>Resumen: %1</translation>
    </message>
    <message>
        <source>The cuts were chosen from these same points, so these numbers look too good.</source>
        <translation>Los cortes se eligieron con estos mismos puntos, así que estos números parecen mejores de lo que son.</translation>
    </message>
    <message>
        <source>F has %1 and %2 degrees of freedom.</source>
        <translation>F tiene %1 y %2 grados de libertad.</translation>
    </message>
    <message>
        <source>The effective number of parameters is %1.</source>
        <translation>El número efectivo de parámetros es %1.</translation>
    </message>
    <message>
        <source>Coefficients and summary</source>
        <translation>Coeficientes y resumen</translation>
    </message>
    <message>
        <source>A coefficient is a weight in the data’s own units. Its standard error says how much an estimate would vary between data sets. t is the estimate divided by it. p is the chance of a t so far from 0 if the true coefficient were 0. The last two columns are the ends of its confidence interval. All assume that the model is right and the noise Gaussian.

Try “Copy the numbers” in this card’s menu.</source>
        <translation>Un coeficiente es un peso en las unidades de los datos. Su error estándar indica cuánto variaría la estimación de un conjunto de datos a otro. t es la estimación dividida por él. p es la probabilidad de un t tan alejado de 0 si el coeficiente verdadero fuera 0. Las dos últimas columnas son los extremos de su intervalo de confianza. Todos suponen que el modelo es correcto y que el ruido es gaussiano.

Prueba «Copiar los números» en el menú de este gráfico.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>R² is the share of the variance of y that the fit explains, and adjusted R² charges for each weight. F tests whether all the terms together beat the intercept alone. AIC and BIC compare models of the same target on the same rows, and lower is better.

Try a higher degree: R² never falls, but adjusted R² can.</source>
        <translation>R² es la proporción de la varianza de y que explica el ajuste, y el R² ajustado descuenta algo por cada peso. F contrasta si todos los términos juntos mejoran al intercepto solo. El AIC y el BIC comparan modelos de la misma variable objetivo con las mismas filas, y cuanto menor, mejor.

Prueba un grado más alto: R² nunca baja, pero el R² ajustado sí puede bajar.</translation>
    </message>
    <message>
        <source>Normal quantile plot</source>
        <translation>Gráfico de cuantiles normales</translation>
    </message>
    <message>
        <source>The residuals in order of size, against what normal noise would give. If the noise is normal, they lie near the line. Ends that bend away show skew or outliers, and the p-values are then less sure.

Try dragging one point of the fit far up.</source>
        <translation>Los residuos ordenados de menor a mayor, frente a lo que daría un ruido normal. Si el ruido es normal, quedan cerca de la recta. Si los extremos se desvían, hay asimetría o puntos atípicos, y los valores p son menos fiables.

Prueba a arrastrar muy arriba un punto del ajuste.</translation>
    </message>
    <message>
        <source>Fit to all the rows</source>
        <translation>Ajustar a todas las filas</translation>
    </message>
    <message>
        <source>The sorted residuals against the values that normal noise would give. If the noise is normal, they lie near a line. It is also called a Q–Q plot.</source>
        <translation>Los residuos ordenados, frente a los valores que daría un ruido normal. Si el ruido es normal, quedan cerca de una recta. También se llama gráfico Q–Q.</translation>
    </message>
    <message>
        <source>needs squared loss</source>
        <translation>solo con pérdida cuadrática</translation>
    </message>
    <message>
        <source>not with a penalty</source>
        <translation>no con penalización</translation>
    </message>
    <message>
        <source>not with the lasso</source>
        <translation>no con el lasso</translation>
    </message>
    <message>
        <source>too few rows</source>
        <translation>faltan filas</translation>
    </message>
    <message>
        <source>y is constant</source>
        <translation>y es constante</translation>
    </message>
    <message>
        <source>the fit is exact</source>
        <translation>el ajuste es exacto</translation>
    </message>
    <message>
        <source>only an intercept</source>
        <translation>solo hay intercepto</translation>
    </message>
    <message>
        <source>the formula “%1” has no value on line %2. Such rows will be left out.</source>
        <translation>la fórmula «%1» no tiene valor en la línea %2. Las filas así se omitirán.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>sin valor</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>Fó&amp;rmula</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcular</translation>
    </message>
    <message>
        <source>Use the natural logarithm of this column</source>
        <translation>Usar el logaritmo natural de esta columna</translation>
    </message>
    <message>
        <source>Use the square root of this column</source>
        <translation>Usar la raíz cuadrada de esta columna</translation>
    </message>
    <message>
        <source>Use the reciprocal of this column</source>
        <translation>Usar el inverso de esta columna</translation>
    </message>
    <message>
        <source>Add the square of this column</source>
        <translation>Añadir el cuadrado de esta columna</translation>
    </message>
    <message>
        <source>Add the product of this column and another</source>
        <translation>Añadir el producto de esta columna por otra</translation>
    </message>
    <message>
        <source>A formula of columns</source>
        <translation>Una fórmula con columnas</translation>
    </message>
    <message>
        <source>such as log(price) or weight/height^2</source>
        <translation>como log(precio) o peso/altura^2</translation>
    </message>
    <message>
        <source>Write the columns’ names with + - * / ^ and functions such as log, sqrt, exp and abs. log is the natural logarithm. A name may stand in quotation marks.</source>
        <translation>Escribe los nombres de las columnas con + - * / ^ y funciones como log, sqrt, exp y abs. log es el logaritmo natural. Un nombre puede ir entre comillas.</translation>
    </message>
    <message>
        <source>Add as an input</source>
        <translation>Añadir como entrada</translation>
    </message>
    <message>
        <source>Predict it</source>
        <translation>Predecirla</translation>
    </message>
    <message>
        <source>Tables. What is not given is found from the file.
  --data FILE       use a text file, .xlsx or .ods, with --x COLUMN (may repeat) and --y COLUMN
  --x, --y          a column, or a formula of columns such as &apos;log(price)&apos; or &apos;TV*Radio&apos;;
                    without --data: other columns of the scene’s own table
  --group COLUMN    keep rows with the same value on one side of the split, and in one fold
  --sheet NAME      a workbook’s sheet, by name or by number; otherwise the one that was open
  --hidden-rows     also read a sheet’s hidden and filtered rows
  --column N=KIND   read the column N as number, date, hours (h:mm), overnight (hours that pass
                    midnight), minutes (m:ss), labels or labels:BASE; may repeat
  --missing VALUE   a cell that means “no value”, such as -999; may repeat
  --separator S     comma, semicolon, tab, bar, space or aligned
  --decimal MARK    point or comma
  --header LINE     the line that names the columns, or none
  --date-order O    dmy, mdy or ymd, for dates such as 03/04/2025
  --encoding NAME   such as windows-1252; otherwise it is detected
</source>
        <translation>Tablas. Lo que no se indica se deduce del archivo.
  --data ARCHIVO    usa un archivo de texto, .xlsx u .ods, con --x COLUMNA (se puede repetir) y --y COLUMNA
  --x, --y          una columna, o una fórmula con columnas como &apos;log(precio)&apos; o &apos;TV*Radio&apos;;
                    sin --data: otras columnas de la tabla de la escena
  --group COLUMNA   mantiene las filas con igual valor del mismo lado de la división, y en un mismo pliegue
  --sheet NOMBRE    la hoja de un libro, por nombre o por número; si no, la que estaba abierta
  --hidden-rows     lee también las filas ocultas y filtradas de una hoja
  --column N=TIPO   lee la columna N como number, date, hours (h:mm), overnight (horas que pasan de
                    medianoche), minutes (m:ss), labels o labels:BASE; se puede repetir
  --missing VALOR   una celda que significa «sin valor», como -999; se puede repetir
  --separator S     comma, semicolon, tab, bar, space o aligned
  --decimal SIGNO   point o comma
  --header LÍNEA    la línea que nombra las columnas, o none
  --date-order O    dmy, mdy o ymd, para fechas como 03/04/2025
  --encoding NOMBRE como windows-1252; si no, se detecta
</translation>
    </message>
    <message>
        <source>The rows that you edited make the hand-in larger than the limit of 16 MiB.</source>
        <translation>Las filas que editaste hacen que la entrega supere el límite de 16 MiB.</translation>
    </message>
    <message>
        <source>%1: a hand-in has at most 16 MiB, and this file has more.</source>
        <translation>%1: una entrega ocupa como máximo 16 MiB, y este archivo ocupa más.</translation>
    </message>
    <message>
        <source>%1: these are answers to another lesson.</source>
        <translation>%1: estas respuestas son de otra lección.</translation>
    </message>
    <message>
        <source>%1: these are answers to another lesson, “%2”.</source>
        <translation>%1: estas respuestas son de otra lección, «%2».</translation>
    </message>
    <message>
        <source>The answer to the student’s step %1 fits no step of this lesson.</source>
        <translation>La respuesta al paso %1 del estudiante no corresponde a ningún paso de esta lección.</translation>
    </message>
    <message>
        <source>%1: it has two answers to step %2.</source>
        <translation>%1: tiene dos respuestas al paso %2.</translation>
    </message>
    <message>
        <source>Step %1 had another scene when the student answered it.</source>
        <translation>El paso %1 tenía otra escena cuando el estudiante lo respondió.</translation>
    </message>
    <message>
        <source>The answer to step %1 cannot be read: %2</source>
        <translation>No se puede leer la respuesta al paso %1: %2</translation>
    </message>
    <message>
        <source>Cannot save the students’ copy to %1: that lesson has answers, and they would be lost. Choose another name.</source>
        <translation>No se puede guardar la copia para estudiantes en %1: esa lección tiene respuestas, y se perderían. Elige otro nombre.</translation>
    </message>
    <message>
        <source>At most %1 files can be marked at once.</source>
        <translation>Se pueden calificar como máximo %1 archivos a la vez.</translation>
    </message>
    <message>
        <source>There are no hand-ins in %1.</source>
        <translation>No hay entregas en %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be changed in this step.</source>
        <translation>«%1» no se puede cambiar en este paso.</translation>
    </message>
    <message>
        <source>The points cannot be changed in this step.</source>
        <translation>Los puntos no se pueden cambiar en este paso.</translation>
    </message>
    <message>
        <source>The pinned fit cannot be removed in this step.</source>
        <translation>El ajuste fijado no se puede quitar en este paso.</translation>
    </message>
    <message>
        <source>Tasks answered: %1 of %2</source>
        <translation>Ejercicios respondidos: %1 de %2</translation>
    </message>
    <message>
        <source>A student’s id must be one line of 1 to %1 characters.</source>
        <translation>El identificador de un estudiante debe ser una línea de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>This is a students’ copy, which holds no answers. Use the lesson that it was made from.</source>
        <translation>Esta es una copia para estudiantes, que no contiene respuestas. Usa la lección con la que se creó.</translation>
    </message>
    <message>
        <source>The points must be a number from 0 to %1.</source>
        <translation>La puntuación debe ser un número de 0 a %1.</translation>
    </message>
    <message>
        <source>Choice %1 is marked as right, but it is empty.</source>
        <translation>La opción %1 está marcada como correcta, pero está vacía.</translation>
    </message>
    <message>
        <source>The proof of the right choice does not hold on this student’s data.</source>
        <translation>La comprobación de la opción correcta no se cumple con los datos de este estudiante.</translation>
    </message>
    <message>
        <source>%1: the student “%2” also handed in %3, which is marked in its place.</source>
        <translation>%1: «%2» también entregó %3, que se califica en su lugar.</translation>
    </message>
    <message>
        <source>%1 has the same id, and is not marked.</source>
        <translation>%1 tiene el mismo identificador, y no se califica.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Hand-ins marked: %1.</source>
        <translation>Entregas calificadas: %1.</translation>
    </message>
    <message>
        <source>The mean total is %1 out of %2.</source>
        <translation>El total medio es %1 de %2.</translation>
    </message>
    <message>
        <source>Students with a note to read: %1.</source>
        <translation>Estudiantes con alguna observación: %1.</translation>
    </message>
    <message>
        <source>Files not marked: %1.</source>
        <translation>Archivos sin calificar: %1.</translation>
    </message>
    <message>
        <source>Give the right number, written like 0.25, 1/4 or 25%.</source>
        <translation>Indica el número correcto, escrito como 0.25, 1/4 o 25%.</translation>
    </message>
    <message>
        <source>Give the number as exactly as you can.</source>
        <translation>Da el número con toda la exactitud que puedas.</translation>
    </message>
    <message>
        <source>Noise floor</source>
        <translation>Error irreducible</translation>
    </message>
    <message>
        <source>Best value on the error curve</source>
        <translation>Mejor valor de la curva de error</translation>
    </message>
    <message>
        <source>Lowest test error on the curve</source>
        <translation>Menor error de prueba de la curva</translation>
    </message>
    <message>
        <source>Lowest validation error</source>
        <translation>Menor error de validación</translation>
    </message>
    <message>
        <source>Standard error of the validation error</source>
        <translation>Error estándar del error de validación</translation>
    </message>
    <message>
        <source>Choice of the one-standard-error rule</source>
        <translation>Elección de la regla de un error estándar</translation>
    </message>
    <message>
        <source>Training error of the pinned fit</source>
        <translation>Error de entrenamiento del ajuste fijado</translation>
    </message>
    <message>
        <source>Test error of the pinned fit</source>
        <translation>Error de prueba del ajuste fijado</translation>
    </message>
    <message>
        <source>Largest weight</source>
        <translation>Mayor peso</translation>
    </message>
    <message>
        <source>Width of a bump</source>
        <translation>Ancho de una campana</translation>
    </message>
    <message>
        <source>Error from the search for cuts</source>
        <translation>Error debido a la búsqueda de cortes</translation>
    </message>
    <message>
        <source>Half-width of the confidence interval</source>
        <translation>Semiancho del intervalo de confianza</translation>
    </message>
    <message>
        <source>Half-width of the prediction interval</source>
        <translation>Semiancho del intervalo de predicción</translation>
    </message>
    <message>
        <source>Squared bias</source>
        <translation>Sesgo al cuadrado</translation>
    </message>
    <message>
        <source>Training error with the fewest points</source>
        <translation>Error de entrenamiento con el mínimo de puntos</translation>
    </message>
    <message>
        <source>Non-zero weights under ridge</source>
        <translation>Pesos no nulos con ridge</translation>
    </message>
    <message>
        <source>Share of repeats that chose this model</source>
        <translation>Proporción de repeticiones que eligen este modelo</translation>
    </message>
    <message>
        <source>Median error that the winner claims</source>
        <translation>Mediana del error que declara el ganador</translation>
    </message>
    <message>
        <source>Median error of the winner on new data</source>
        <translation>Mediana del error del ganador con datos nuevos</translation>
    </message>
    <message>
        <source>Lowest possible loss</source>
        <translation>Pérdida mínima posible</translation>
    </message>
    <message>
        <source>Largest stable step size</source>
        <translation>Mayor tamaño de paso estable</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Highest leverage</source>
        <translation>Mayor apalancamiento</translation>
    </message>
    <message>
        <source>Ratio of the outliers’ effects</source>
        <translation>Razón entre los efectos de los atípicos</translation>
    </message>
    <message>
        <source>Training error of the other classifier</source>
        <translation>Error de entrenamiento del otro clasificador</translation>
    </message>
    <message>
        <source>Share of the cube inside the ball</source>
        <translation>Parte del cubo dentro de la bola</translation>
    </message>
    <message>
        <source>Spread of the distances</source>
        <translation>Dispersión de las distancias</translation>
    </message>
    <message>
        <source>Number of terms</source>
        <translation>Número de términos</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>Exactitud de entrenamiento</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>Exactitud de prueba</translation>
    </message>
    <message>
        <source>Rating of the top ones so far</source>
        <translation>Valoración de los mejores hasta ahora</translation>
    </message>
    <message>
        <source>Rating of the top ones later</source>
        <translation>Valoración de los mejores después</translation>
    </message>
    <message>
        <source>Error of the plain means</source>
        <translation>Error de las medias simples</translation>
    </message>
    <message>
        <source>Error of the estimates</source>
        <translation>Error de las estimaciones</translation>
    </message>
    <message>
        <source>“%1” is not the name of a quantity. Did you mean %2?</source>
        <translation>«%1» no es el nombre de una cantidad. ¿Querías decir %2?</translation>
    </message>
    <message>
        <source>This question does not show the result.</source>
        <translation>Esta pregunta no muestra el resultado.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La respuesta es %1.</translation>
    </message>
    <message>
        <source>On your data, the answer is %1.</source>
        <translation>Con tus datos, la respuesta es %1.</translation>
    </message>
    <message>
        <source>Copying your number would be right for %1 of %2 sample students.</source>
        <translation>Copiar tu número sería correcto para %1 de %2 estudiantes de muestra.</translation>
    </message>
    <message>
        <source>The goal is reached before the student does anything.</source>
        <translation>La meta ya está alcanzada antes de que el estudiante haga nada.</translation>
    </message>
    <message>
        <source>The goal is reached from the start for %1 of %2 sample students.</source>
        <translation>La meta está alcanzada desde el inicio para %1 de %2 estudiantes de muestra.</translation>
    </message>
    <message>
        <source>In homework, your solution would earn nothing. %1</source>
        <translation>En una tarea, tu solución no obtendría puntos. %1</translation>
    </message>
    <message>
        <source>Your solution does not reach the goal.</source>
        <translation>Tu solución no alcanza la meta.</translation>
    </message>
    <message>
        <source>Your solution reaches the goal for %1 of %2 sample students.</source>
        <translation>Tu solución alcanza la meta para %1 de %2 estudiantes de muestra.</translation>
    </message>
    <message>
        <source>Your solution reaches the goal.</source>
        <translation>Tu solución alcanza la meta.</translation>
    </message>
    <message>
        <source>In homework, students cannot set up the reveal. %1</source>
        <translation>En una tarea, los estudiantes no pueden preparar la escena revelada. %1</translation>
    </message>
    <message>
        <source>No student could hand in the solution of step %1</source>
        <translation>Ningún estudiante podría entregar la solución del paso %1</translation>
    </message>
    <message>
        <source>Step %1 may give away the answer to step %2, since students can go back.</source>
        <translation>El paso %1 puede revelar la respuesta del paso %2, porque los estudiantes pueden volver atrás.</translation>
    </message>
    <message>
        <source>Mark choice %1 as the right one</source>
        <translation>Marcar la opción %1 como correcta</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Una opción</translation>
    </message>
    <message>
        <source>Another choice, if you like</source>
        <translation>Otra opción, si quieres</translation>
    </message>
    <message>
        <source>Undo the last change to the lesson</source>
        <translation>Deshacer el último cambio de la lección</translation>
    </message>
    <message>
        <source>Redo the change to the lesson</source>
        <translation>Rehacer el cambio de la lección</translation>
    </message>
    <message>
        <source>Close the editor. It keeps your lesson.</source>
        <translation>Cerrar el editor. Tu lección se conserva.</translation>
    </message>
    <message>
        <source>Move it &amp;earlier</source>
        <translation>Mover &amp;antes</translation>
    </message>
    <message>
        <source>Move it &amp;later</source>
        <translation>Mover d&amp;espués</translation>
    </message>
    <message>
        <source>&amp;Duplicate it</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Personal: each student has their own data</source>
        <translation>Personal: cada estudiante tiene sus datos</translation>
    </message>
    <message>
        <source>+ Add step</source>
        <translation>+ Añadir paso</translation>
    </message>
    <message>
        <source>Add the scene that the window shows as a new step (Ctrl+K)</source>
        <translation>Añadir como paso nuevo la escena que muestra la ventana (Ctrl+K)</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>No steps yet</source>
        <translation>Aún no hay pasos</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Alcanzada</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>No alcanzada</translation>
    </message>
    <message>
        <source>For you to judge</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Respuestas escritas</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Files that were not marked</source>
        <translation>Archivos que no se calificaron</translation>
    </message>
    <message>
        <source>Not marked (%1)</source>
        <translation>Sin calificar (%1)</translation>
    </message>
    <message>
        <source>%1 right</source>
        <extracomment>%1 is the share of students who were right.</extracomment>
        <translation>%1 de aciertos</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>No student answered this question.</source>
        <translation>Ningún estudiante respondió esta pregunta.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Quitar «%1»</translation>
    </message>
    <message>
        <source>Of other models</source>
        <translation>De otros modelos</translation>
    </message>
    <message>
        <source>All controls</source>
        <translation>Todos los controles</translation>
    </message>
    <message>
        <source>What the student reads</source>
        <translation>Lo que lee el estudiante</translation>
    </message>
    <message>
        <source>Look and explore</source>
        <translation>Mirar y explorar</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>Elegir una respuesta</translation>
    </message>
    <message>
        <source>Sketch the fit</source>
        <translation>Dibujar el ajuste</translation>
    </message>
    <message>
        <source>Give a number</source>
        <translation>Dar un número</translation>
    </message>
    <message>
        <source>Answer in words</source>
        <translation>Responder por escrito</translation>
    </message>
    <message>
        <source>Reach a goal</source>
        <translation>Alcanzar una meta</translation>
    </message>
    <message>
        <source>Take the challenge</source>
        <translation>Afrontar el reto</translation>
    </message>
    <message>
        <source>Choices. Press the letter of the right one.</source>
        <translation>Opciones. Pulsa la letra de la correcta.</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>Preguntar por</translation>
    </message>
    <message>
        <source>Right number</source>
        <translation>Número correcto</translation>
    </message>
    <message>
        <source>Such as 0.25</source>
        <translation>Como 0.25</translation>
    </message>
    <message>
        <source>Right within</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Such as 0.01, or 10%</source>
        <translation>Como 0.01 o 10%</translation>
    </message>
    <message>
        <source>Insert a quantity</source>
        <translation>Insertar una cantidad</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Shown on request</source>
        <translation>Se muestra si se pide</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Al alcanzarla</translation>
    </message>
    <message>
        <source>Shown when it is reached</source>
        <translation>Se muestra al alcanzar la meta</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Work it out: keep controls and scores</source>
        <translation>Averiguarlo: con controles y resultados</translation>
    </message>
    <message>
        <source>Without this, the student predicts: the controls and the results are hidden.</source>
        <translation>Sin esto, el estudiante predice: los controles y los resultados se ocultan.</translation>
    </message>
    <message>
        <source>Controls to show</source>
        <translation>Controles visibles</translation>
    </message>
    <message>
        <source>Add a control</source>
        <translation>Añadir un control</translation>
    </message>
    <message>
        <source>Plots to show</source>
        <translation>Gráficos visibles</translation>
    </message>
    <message>
        <source>Add a plot</source>
        <translation>Añadir un gráfico</translation>
    </message>
    <message>
        <source>Scores to show</source>
        <translation>Resultados visibles</translation>
    </message>
    <message>
        <source>Add a score</source>
        <translation>Añadir un resultado</translation>
    </message>
    <message>
        <source>Slides, handouts and homework</source>
        <translation>Diapositivas, hojas y tareas</translation>
    </message>
    <message>
        <source>One line for a slide</source>
        <translation>Una línea para la diapositiva</translation>
    </message>
    <message>
        <source>Show the verdict on the slide</source>
        <translation>Mostrar el veredicto en la diapositiva</translation>
    </message>
    <message>
        <source>A click on the slide adds a point</source>
        <translation>Un clic en la diapositiva añade un punto</translation>
    </message>
    <message>
        <source>In homework, points may be edited</source>
        <translation>En las tareas se pueden editar los puntos</translation>
    </message>
    <message>
        <source>Caption for handouts and the students’ copy</source>
        <translation>Descripción para hojas de trabajo y copia para estudiantes</translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>Un número fijo</translation>
    </message>
    <message>
        <source>All of the lab’s plots</source>
        <translation>Todos los gráficos del laboratorio</translation>
    </message>
    <message>
        <source>The lab’s usual scores</source>
        <translation>Los resultados habituales</translation>
    </message>
    <message>
        <source>Set as the start</source>
        <translation>Usar como inicio</translation>
    </message>
    <message>
        <source>Show the scene with which this step starts</source>
        <translation>Mostrar la escena con la que empieza este paso</translation>
    </message>
    <message>
        <source>The step will start with the scene that the window shows now.</source>
        <translation>El paso empezará con la escena que muestra ahora la ventana.</translation>
    </message>
    <message>
        <source>Reach the goal, and set that here</source>
        <translation>Alcanza la meta y guárdala aquí</translation>
    </message>
    <message>
        <source>The same scene</source>
        <translation>La misma escena</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Show a scene that reaches the goal</source>
        <translation>Mostrar una escena que alcanza la meta</translation>
    </message>
    <message>
        <source>Show the scene that holds the answer</source>
        <translation>Mostrar la escena que contiene la respuesta</translation>
    </message>
    <message>
        <source>Set as the solution</source>
        <translation>Usar como solución</translation>
    </message>
    <message>
        <source>Set as the reveal</source>
        <translation>Usar al revelar</translation>
    </message>
    <message>
        <source>Change the scene in the window, and then press this.</source>
        <translation>Cambia la escena en la ventana y luego pulsa aquí.</translation>
    </message>
    <message>
        <source>Remove the solution</source>
        <translation>Quitar la solución</translation>
    </message>
    <message>
        <source>Remove the reveal</source>
        <translation>Quitar la revelación</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Set up a scene, and add it as the first step.</source>
        <translation>Prepara una escena y añádela como primer paso.</translation>
    </message>
    <message>
        <source>mark needs a whole lesson, and then the hand-ins or their folder.</source>
        <translation>mark necesita una lección entera y, después, las entregas o su carpeta.</translation>
    </message>
    <message>
        <source>--student applies only where a lesson is played or printed, or lends a step’s scene.</source>
        <translation>--student solo se aplica cuando una lección se sigue o se imprime, o aporta la escena de un paso.</translation>
    </message>
    <message>
        <source>With save, --no-answers needs a whole lesson, and -o COPY.fitlesson.</source>
        <translation>Con save, --no-answers necesita una lección entera y -o COPIA.fitlesson.</translation>
    </message>
    <message>
        <source>--keep-columns applies to a scene, and not to a lesson.</source>
        <translation>--keep-columns se aplica a una escena, no a una lección.</translation>
    </message>
    <message>
        <source>“%1” is not a command: they are compute, export, save, mark, link and list.</source>
        <translation>«%1» no es un comando: los comandos son compute, export, save, mark, link y list.</translation>
    </message>
    <message>
        <source>--student applies to a personal lesson or a students’ copy, and %1 is neither.</source>
        <translation>--student se aplica a una lección personal o a una copia para estudiantes, y %1 no es ninguna de las dos.</translation>
    </message>
    <message>
        <source>%1% marked</source>
        <translation>%1% calificado</translation>
    </message>
    <message>
        <source>Cannot write the marks to %1: the name must end in .csv.</source>
        <translation>No se pueden escribir las calificaciones en %1: el nombre debe terminar en .csv.</translation>
    </message>
    <message>
        <source>No hand-in could be marked.</source>
        <translation>No se pudo calificar ninguna entrega.</translation>
    </message>
    <message>
        <source>Step %1: right %2, not right %3, for you to judge %4, no answer %5.</source>
        <translation>Paso %1: correctas %2, incorrectas %3, por revisar %4, sin respuesta %5.</translation>
    </message>
    <message>
        <source>You have not answered step %1.</source>
        <translation>No has respondido el paso %1.</translation>
    </message>
    <message>
        <source>You have not answered steps %1.</source>
        <translation>No has respondido los pasos %1.</translation>
    </message>
    <message>
        <source>&amp;Go to step %1</source>
        <translation>&amp;Ir al paso %1</translation>
    </message>
    <message>
        <source>&amp;Save the file anyway…</source>
        <translation>&amp;Guardar el archivo de todos modos…</translation>
    </message>
    <message>
        <source>Saved %1. Now send this file as your course asks, since Fitlab sends nothing. Open it to go on, on any computer.</source>
        <translation>Se guardó %1. Ahora envía este archivo como te indiquen en tu curso, porque Fitlab no envía nada. Ábrelo para continuar, en cualquier equipo.</translation>
    </message>
    <message>
        <source>Save the file to hand in</source>
        <translation>Guardar el archivo para entregar</translation>
    </message>
    <message>
        <source>%1 is not homework. Choose the students’ copy.</source>
        <translation>%1 no es una tarea. Elige la copia para estudiantes.</translation>
    </message>
    <message>
        <source>To go on with these answers, open the homework that they belong to.</source>
        <translation>Para continuar con estas respuestas, abre la tarea a la que pertenecen.</translation>
    </message>
    <message>
        <source>To go on with these answers, open the homework “%1”.</source>
        <translation>Para continuar con estas respuestas, abre la tarea «%1».</translation>
    </message>
    <message>
        <source>&amp;Choose its file…</source>
        <translation>&amp;Elegir su archivo…</translation>
    </message>
    <message>
        <source>This computer has other answers than the file, in these steps: %1. Which do you want?</source>
        <translation>Este equipo tiene respuestas distintas de las del archivo en estos pasos: %1. ¿Cuáles quieres?</translation>
    </message>
    <message>
        <source>&amp;Keep this computer’s</source>
        <translation>&amp;Conservar las de este equipo</translation>
    </message>
    <message>
        <source>&amp;Use the file’s</source>
        <translation>&amp;Usar las del archivo</translation>
    </message>
    <message>
        <source>&amp;Hand in my homework…</source>
        <translation>&amp;Entregar mi tarea…</translation>
    </message>
    <message>
        <source>&amp;Open a lesson or my homework…</source>
        <translation>&amp;Abrir una lección o mi tarea…</translation>
    </message>
    <message>
        <source>Lessons and hand-ins (*.fitlesson *.fitanswers)</source>
        <translation>Lecciones y entregas (*.fitlesson *.fitanswers)</translation>
    </message>
    <message>
        <source>&amp;Make your own lesson</source>
        <translation>Crear tu &amp;propia lección</translation>
    </message>
    <message>
        <source>&amp;Open a lesson for editing…</source>
        <translation>&amp;Abrir una lección para editarla…</translation>
    </message>
    <message>
        <source>&amp;Edit this lesson</source>
        <translation>E&amp;ditar esta lección</translation>
    </message>
    <message>
        <source>Edit a &amp;copy of this lesson</source>
        <translation>Editar una &amp;copia de esta lección</translation>
    </message>
    <message>
        <source>Save the &amp;students’ copy…</source>
        <translation>&amp;Guardar la copia para estudiantes…</translation>
    </message>
    <message>
        <source>Mar&amp;k hand-ins…</source>
        <translation>Cali&amp;ficar entregas…</translation>
    </message>
    <message>
        <source>&amp;New lesson</source>
        <translation>&amp;Nueva lección</translation>
    </message>
    <message>
        <source>Start another lesson from a &amp;copy</source>
        <translation>Empezar otra lección con una &amp;copia</translation>
    </message>
    <message>
        <source>It cannot be copied yet. %1</source>
        <translation>Aún no se puede copiar. %1</translation>
    </message>
    <message>
        <source>&amp;Try the students’ copy</source>
        <translation>&amp;Probar la copia para estudiantes</translation>
    </message>
    <message>
        <source>You are trying your lesson. Your answers are not kept.</source>
        <translation>Estás probando tu lección. Tus respuestas no se guardan.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>First save your own lesson, which holds the answers and is not for students. Their copy comes next.</source>
        <translation>Guarda primero tu propia lección, que contiene las respuestas y no es para los estudiantes. Su copia viene después.</translation>
    </message>
    <message>
        <source>&amp;Save my own lesson…</source>
        <translation>&amp;Guardar mi propia lección…</translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation>%1-estudiantes</translation>
    </message>
    <message>
        <source>Saved %1. Give this file to your students, and keep your own for marking.</source>
        <translation>Se guardó %1. Da este archivo a tus estudiantes y conserva el tuyo para calificar.</translation>
    </message>
    <message>
        <source>Save the students’ copy</source>
        <translation>Guardar la copia para estudiantes</translation>
    </message>
    <message>
        <source>The lesson in the editor cannot be used for marking yet. %1</source>
        <translation>La lección del editor aún no se puede usar para calificar. %1</translation>
    </message>
    <message>
        <source>Unsaved changes to %1</source>
        <translation>Cambios sin guardar en %1</translation>
    </message>
    <message>
        <source>Points: %1.</source>
        <translation>Puntuación: %1.</translation>
    </message>
    <message>
        <source>Your answer is the settings as you leave them. Fitlab does not say whether they reach the goal.</source>
        <translation>Tu respuesta son los controles tal como los dejes. Fitlab no dice si alcanzan la meta.</translation>
    </message>
    <message>
        <source>You can change your answer until you hand in.</source>
        <translation>Puedes cambiar tu respuesta hasta que entregues.</translation>
    </message>
    <message>
        <source>Your student id</source>
        <translation>Tu identificador de estudiante</translation>
    </message>
    <message>
        <source>In this homework your id gives you your own data, so type it exactly as your course knows it. With another id, your numbers would be marked as wrong.</source>
        <translation>En esta tarea, tu identificador determina tus propios datos, así que escríbelo exactamente como figura en tu curso. Con otro, tus números se calificarían como incorrectos.</translation>
    </message>
    <message>
        <source>Your answers to this homework are kept and handed in under your id. Type it as your course knows it.</source>
        <translation>Tus respuestas a esta tarea se guardan y se entregan con tu identificador. Escríbelo como figura en tu curso.</translation>
    </message>
    <message>
        <source>Student id</source>
        <translation>Identificador</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Save the marks as CSV…</source>
        <translation>Guardar las calificaciones como CSV…</translation>
    </message>
    <message>
        <source>Mark hand-ins</source>
        <translation>Calificar entregas</translation>
    </message>
    <message>
        <source>Choose the &amp;lesson…</source>
        <translation>Elegir la &amp;lección…</translation>
    </message>
    <message>
        <source>Mark a &amp;folder…</source>
        <translation>Calificar una &amp;carpeta…</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>Elige la carpeta de las entregas</translation>
    </message>
    <message>
        <source>Mark f&amp;iles…</source>
        <translation>Calificar &amp;archivos…</translation>
    </message>
    <message>
        <source>Choose the hand-ins</source>
        <translation>Elige las entregas</translation>
    </message>
    <message>
        <source>Hand-ins (*.fitanswers)</source>
        <translation>Entregas (*.fitanswers)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The marking was stopped. Choose the hand-ins to start again.</source>
        <translation>La calificación se detuvo. Elige las entregas para empezar de nuevo.</translation>
    </message>
    <message>
        <source>Choose the lesson with the answers</source>
        <translation>Elige la lección con las respuestas</translation>
    </message>
    <message>
        <source>No lesson yet</source>
        <translation>Aún no hay lección</translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation>Lección sin título</translation>
    </message>
    <message>
        <source>Choose the lesson that you set: your own file with the answers, and not the students’ copy.</source>
        <translation>Elige la lección que asignaste: tu propio archivo con las respuestas, no la copia para estudiantes.</translation>
    </message>
    <message>
        <source>Choose the .fitanswers files that your students handed in.</source>
        <translation>Elige los archivos .fitanswers que entregaron tus estudiantes.</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Calificando…</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>calificaciones</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Guardar las calificaciones</translation>
    </message>
    <message>
        <source>&amp;Save the lesson</source>
        <translation>&amp;Guardar la lección</translation>
    </message>
    <message>
        <source>Save the scene &amp;as…</source>
        <translation>Guardar la escena co&amp;mo…</translation>
    </message>
    <message>
        <source>Scenes, lessons, tables and pictures (*.fitlab *.fitlesson *.fitanswers *.csv *.tsv *.txt *.dat *.xlsx *.ods *.png)</source>
        <translation>Escenas, lecciones, tablas e imágenes (*.fitlab *.fitlesson *.fitanswers *.csv *.tsv *.txt *.dat *.xlsx *.ods *.png)</translation>
    </message>
    <message>
        <source>The key 1 chooses A, 2 chooses B, and so on</source>
        <translation>La tecla 1 elige A, la 2 elige B, y así sucesivamente</translation>
    </message>
    <message>
        <source>This is %1 MB of data, and the limit in a browser is %2 MB. Use fewer rows or columns, or open it in Fitlab’s desktop program.</source>
        <translation>Son %1 MB de datos, y el límite en un navegador es de %2 MB. Usa menos filas o columnas, o ábrelos en el programa de escritorio de Fitlab.</translation>
    </message>
    <message>
        <source>The browser cannot read “%1”. It may be a folder, or it may have been moved.</source>
        <translation>El navegador no puede leer «%1». Puede que sea una carpeta o que se haya movido.</translation>
    </message>
    <message>
        <source>The browser does not let this menu read the clipboard. Paste with the keyboard instead.</source>
        <translation>El navegador no deja que este menú lea el portapapeles. Pega con el teclado.</translation>
    </message>
    <message>
        <source>This needs more than the 2 GB of memory that Fitlab has in a browser. Use its desktop program.</source>
        <translation>Esto necesita más de los 2 GB de memoria que tiene Fitlab en un navegador. Usa su programa de escritorio.</translation>
    </message>
    <message>
        <source>Use a screen reader</source>
        <translation>Usar un lector de pantalla</translation>
    </message>
    <message>
        <source>The browser’s storage is full or blocked, so your work and answers will be lost with this tab. Save them as files.</source>
        <translation>El almacenamiento del navegador está lleno o bloqueado, así que tu trabajo y tus respuestas se perderán al cerrar esta pestaña. Guárdalos en archivos.</translation>
    </message>
    <message>
        <source>this tab’s earlier work</source>
        <translation>el trabajo anterior de esta pestaña</translation>
    </message>
    <message>
        <source>With link, --no-answers needs a whole lesson, and does not go with --with-answers.</source>
        <translation>Con link, --no-answers necesita una lección entera, y no se puede usar junto con --with-answers.</translation>
    </message>
    <message>
        <source>Anyone who gets the link could find the lesson’s right answers. Add --no-answers to link the students’ copy, or --with-answers to allow that.</source>
        <translation>Cualquiera que reciba el enlace podría encontrar las respuestas correctas de la lección. Añade --no-answers para enlazar la copia para estudiantes, o --with-answers para permitirlo.</translation>
    </message>
    <message>
        <source>This lesson holds its right answers, and anyone who gets a link to it can find them. The students’ copy holds none, so it gives no feedback.</source>
        <translation>Esta lección contiene sus respuestas correctas, y cualquiera que reciba un enlace a ella podrá encontrarlas. La copia para estudiantes no contiene ninguna, así que no dice si se acierta.</translation>
    </message>
    <message>
        <source>Link to the &amp;students’ copy</source>
        <translation>&amp;Enlazar la copia para estudiantes</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>borde inferior</translation>
    </message>
    <message>
        <source>top</source>
        <translation>borde superior</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>end</source>
        <translation>final</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>marcador</translation>
    </message>
    <message>
        <source>first input</source>
        <translation>primera entrada</translation>
    </message>
    <message>
        <source>second input</source>
        <translation>segunda entrada</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>no se muestra</translation>
    </message>
    <message>
        <source>The path “%1” is lowest, %2, at %3, and highest, %4, at %5.</source>
        <translation>La trayectoria «%1» tiene su mínimo, %2, en %3, y su máximo, %4, en %5.</translation>
    </message>
    <message>
        <source>The curve “%1” is nearly level, between %2 and %3.</source>
        <translation>La curva «%1» es casi horizontal, entre %2 y %3.</translation>
    </message>
    <message>
        <source>The curve “%1” rises from %2 to %3, and is lowest at %4.</source>
        <translation>La curva «%1» sube de %2 a %3, y tiene su mínimo en %4.</translation>
    </message>
    <message>
        <source>The curve “%1” falls from %2 to %3, and is lowest at %4.</source>
        <translation>La curva «%1» baja de %2 a %3, y tiene su mínimo en %4.</translation>
    </message>
    <message>
        <source>The curve “%1” falls from %2 to its lowest, %3, at %4, and then rises to %5.</source>
        <translation>La curva «%1» baja desde %2 hasta su mínimo, %3, en %4, y luego sube hasta %5.</translation>
    </message>
    <message>
        <source>The curve “%1” rises from %2 to its highest, %3, at %4, and then falls to %5.</source>
        <translation>La curva «%1» sube desde %2 hasta su máximo, %3, en %4, y luego baja hasta %5.</translation>
    </message>
    <message numerus="yes">
        <source>The curve “%1” turns %n times, and is lowest, %2, at %3, and highest, %4, at %5.</source>
        <translation>
            <numerusform>La curva «%1» cambia de sentido %n vez, y tiene su mínimo, %2, en %3, y su máximo, %4, en %5.</numerusform>
            <numerusform>La curva «%1» cambia de sentido %n veces, y tiene su mínimo, %2, en %3, y su máximo, %4, en %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>The curves “%1” lie between %2 and %3, and are furthest apart at %4.</source>
        <translation>Las curvas «%1» están entre %2 y %3, y donde más se separan es en %4.</translation>
    </message>
    <message>
        <source>The point “%1” is at %2 and %3.</source>
        <translation>El punto «%1» está en %2 y %3.</translation>
    </message>
    <message>
        <source>The points “%1” have their centre at %2 and %3.</source>
        <translation>Los puntos «%1» tienen su centro en %2 y %3.</translation>
    </message>
    <message>
        <source>The points “%1” show no clear trend, and the lowest is %2, at %3.</source>
        <translation>Los puntos «%1» no muestran una tendencia clara, y el más bajo es %2, en %3.</translation>
    </message>
    <message>
        <source>The points “%1” tend to rise and then fall, and the lowest is %2, at %3.</source>
        <translation>Los puntos «%1» tienden a subir y luego a bajar, y el más bajo es %2, en %3.</translation>
    </message>
    <message>
        <source>The points “%1” tend to fall and then rise, and the lowest is %2, at %3.</source>
        <translation>Los puntos «%1» tienden a bajar y luego a subir, y el más bajo es %2, en %3.</translation>
    </message>
    <message>
        <source>The points “%1” tend to rise, and the lowest is %2, at %3.</source>
        <translation>Los puntos «%1» tienden a subir, y el más bajo es %2, en %3.</translation>
    </message>
    <message>
        <source>The points “%1” tend to fall, and the lowest is %2, at %3.</source>
        <translation>Los puntos «%1» tienden a bajar, y el más bajo es %2, en %3.</translation>
    </message>
    <message>
        <source>The band “%1” is narrowest, %2, at %3, and widest, %4, at %5.</source>
        <translation>La banda «%1» tiene su menor ancho, %2, en %3, y su mayor ancho, %4, en %5.</translation>
    </message>
    <message>
        <source>Each bar of “%1” has the height %2.</source>
        <translation>Todas las barras de «%1» tienen una altura de %2.</translation>
    </message>
    <message>
        <source>Of the bars “%1”, the lowest is %2, at %3, and the highest is %4, at %5.</source>
        <translation>De las barras «%1», la más baja es %2, en %3, y la más alta es %4, en %5.</translation>
    </message>
    <message>
        <source>The mean value of the strip “%1” is %2.</source>
        <translation>El valor medio de la franja «%1» es %2.</translation>
    </message>
    <message>
        <source>The shading “%1” is lowest, %2, near %3 and %4, and its highest value is %5.</source>
        <translation>El sombreado «%1» tiene su mínimo, %2, cerca de %3 y %4, y su máximo es %5.</translation>
    </message>
    <message>
        <source>“%1” is lowest, %2, where the inputs are %3 and %4, and its highest value is %5.</source>
        <translation>«%1» tiene su mínimo, %2, donde las entradas valen %3 y %4, y su máximo es %5.</translation>
    </message>
    <message>
        <source>Its first words are: %1.</source>
        <translation>Sus primeras palabras son: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n points)</source>
        <translation>
            <numerusform>%1 (%n punto)</numerusform>
            <numerusform>%1 (%n puntos)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n curves)</source>
        <translation>
            <numerusform>%1 (%n curva)</numerusform>
            <numerusform>%1 (%n curvas)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n bars)</source>
        <translation>
            <numerusform>%1 (%n barra)</numerusform>
            <numerusform>%1 (%n barras)</numerusform>
        </translation>
    </message>
    <message>
        <source>a marker at %1</source>
        <translation>un marcador en %1</translation>
    </message>
    <message>
        <source>%1 (a line at %2)</source>
        <translation>%1 (una línea en %2)</translation>
    </message>
    <message>
        <source>Nothing is drawn.</source>
        <translation>No hay nada dibujado.</translation>
    </message>
    <message>
        <source>Drawn: %1.</source>
        <translation>Se dibuja: %1.</translation>
    </message>
    <message>
        <source>A plot of %1 against %2, with: %3.</source>
        <translation>Un gráfico de %1 frente a %2, con: %3.</translation>
    </message>
    <message>
        <source>“%1” is a table of %2 by %3 cells, with no number shown.</source>
        <translation>«%1» es una tabla de %2 por %3 celdas, sin ningún número a la vista.</translation>
    </message>
    <message>
        <source>“%1” is a table of %2 by %3 cells, which show numbers from %4 to %5.</source>
        <translation>«%1» es una tabla de %2 por %3 celdas, que muestran números de %4 a %5.</translation>
    </message>
    <message>
        <source>Opens this section.</source>
        <translation>Abre esta sección.</translation>
    </message>
    <message>
        <source>Read the values along a series</source>
        <translation>Leer los valores de una serie</translation>
    </message>
    <message>
        <source>Go to another series</source>
        <translation>Ir a otra serie</translation>
    </message>
    <message>
        <source>Pick up a point or a marker, or let it go. Elsewhere, bring out a pointer</source>
        <translation>Tomar un punto o un marcador, o soltarlo. En otro lugar, sacar un puntero</translation>
    </message>
    <message>
        <source>Pick up the next or the previous marker or point, or the pointer</source>
        <translation>Tomar el marcador o punto siguiente o anterior, o el puntero</translation>
    </message>
    <message>
        <source>Move what you hold. Shift makes small steps, and Ctrl large ones</source>
        <translation>Mover lo que has tomado. Mayús da pasos pequeños, y Ctrl, grandes</translation>
    </message>
    <message>
        <source>Add a point at the pointer</source>
        <translation>Añadir un punto en el puntero</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Read the values again</source>
        <translation>Volver a leer los valores</translation>
    </message>
    <message>
        <source>Remove the point</source>
        <translation>Quitar el punto</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Copiar la tabla</translation>
    </message>
    <message>
        <source>Copied, with all digits.</source>
        <translation>Copiada, con todas las cifras.</translation>
    </message>
    <message>
        <source>Numbers: %1</source>
        <translation>Números: %1</translation>
    </message>
    <message>
        <source>Tab leads to these buttons: %1</source>
        <translation>El tabulador lleva a estos botones: %1</translation>
    </message>
    <message>
        <source>The parts to show</source>
        <translation>Las partes que se muestran</translation>
    </message>
    <message>
        <source>The series to name</source>
        <translation>Las series que se nombran</translation>
    </message>
    <message>
        <source>Answer %1.</source>
        <translation>Respuesta %1.</translation>
    </message>
    <message>
        <source>This is the right answer.</source>
        <translation>Esta es la respuesta correcta.</translation>
    </message>
    <message>
        <source>This answer is wrong.</source>
        <translation>Esta respuesta es incorrecta.</translation>
    </message>
    <message>
        <source>%1 %2; %3 %4</source>
        <translation>%1 %2; %3 %4</translation>
    </message>
    <message>
        <source>The marker is at %1.</source>
        <translation>El marcador está en %1.</translation>
    </message>
    <message>
        <source>Holding %1.</source>
        <translation>Has tomado: %1.</translation>
    </message>
    <message>
        <source>The arrow keys turn the plot. After Esc they read its values.</source>
        <translation>Las flechas giran el gráfico. Después de pulsar Esc, leen sus valores.</translation>
    </message>
    <message>
        <source>%1, on the x axis</source>
        <translation>%1, sobre el eje x</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, sobre %2</translation>
    </message>
    <message>
        <source>The pointer is at %1.</source>
        <translation>El puntero está en %1.</translation>
    </message>
    <message>
        <source>The arrow keys read the values.</source>
        <translation>Las flechas leen los valores.</translation>
    </message>
    <message>
        <source>Added a point at %1.</source>
        <translation>Se añadió un punto en %1.</translation>
    </message>
    <message>
        <source>Clicked at %1.</source>
        <translation>Clic en %1.</translation>
    </message>
    <message>
        <source>The arrow keys move it, and Enter lets go.</source>
        <translation>Las flechas lo mueven, e Intro lo suelta.</translation>
    </message>
    <message>
        <source>No further. %1</source>
        <translation>No se puede ir más allá. %1</translation>
    </message>
    <message>
        <source>There is nothing here to remove.</source>
        <translation>Aquí no hay nada que quitar.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>Se quitó: %1.</translation>
    </message>
    <message>
        <source>The x axis runs from %1 to %2.</source>
        <translation>El eje x va de %1 a %2.</translation>
    </message>
    <message>
        <source>Show the numbers…</source>
        <translation>Mostrar los números…</translation>
    </message>
    <message>
        <source>Scores of the fits</source>
        <translation>Resultados de los ajustes</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>Veredicto: %1</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Paso %1 de %2.</translation>
    </message>
    <message>
        <source>Answer %1: %2</source>
        <translation>Respuesta %1: %2</translation>
    </message>
    <message>
        <source>Press a letter to choose.</source>
        <translation>Pulsa una letra para elegir.</translation>
    </message>
    <message>
        <source>The left and right arrow keys change “%1”.</source>
        <translation>Las flechas izquierda y derecha cambian «%1».</translation>
    </message>
    <message>
        <source>For “%1”, press Page Down.</source>
        <translation>Para «%1», pulsa Avance de página.</translation>
    </message>
    <message>
        <source>Lab: %1.</source>
        <translation>Laboratorio: %1.</translation>
    </message>
    <message>
        <source>The right answer is: %1</source>
        <translation>La respuesta correcta es: %1</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Has elegido: %1</translation>
    </message>
    <message>
        <source>F6 goes to a plot, where the arrow keys read its values. F7 shows them as a table. Control F1 lists all keys.</source>
        <translation>F6 va a un gráfico, donde las flechas leen sus valores. F7 los muestra en una tabla. Control F1 enumera todas las teclas.</translation>
    </message>
    <message>
        <source>Show the plot’s &amp;numbers…</source>
        <translation>Mostrar los números del &amp;gráfico…</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: the name of your language, in your language, as the menu shows it.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>comentarios</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n fits</source>
        <translation>
            <numerusform>%1 de %n ajuste</numerusform>
            <numerusform>%1 de %n ajustes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fits</source>
        <translation>
            <numerusform>%n ajuste</numerusform>
            <numerusform>%n ajustes</numerusform>
        </translation>
    </message>
    <message>
        <source>right</source>
        <comment>the guess is correct</comment>
        <translation>acierto</translation>
    </message>
    <message numerus="yes">
        <source>first %n folds</source>
        <translation>
            <numerusform>primer pliegue</numerusform>
            <numerusform>primeros %n pliegues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test rows</source>
        <translation>
            <numerusform>%n fila de prueba</numerusform>
            <numerusform>%n filas de prueba</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test rows, sealed</source>
        <translation>
            <numerusform>%n fila de prueba, sellada</numerusform>
            <numerusform>%n filas de prueba, selladas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test points</source>
        <translation>
            <numerusform>%n punto de prueba</numerusform>
            <numerusform>%n puntos de prueba</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fresh points</source>
        <translation>
            <numerusform>%n punto nuevo</numerusform>
            <numerusform>%n puntos nuevos</numerusform>
        </translation>
    </message>
    <message>
        <source>steps</source>
        <comment>of a function that jumps</comment>
        <translation>escalones</translation>
    </message>
    <message numerus="yes">
        <source>your %n points</source>
        <translation>
            <numerusform>tu único punto</numerusform>
            <numerusform>tus %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your features</source>
        <translation>
            <numerusform>%n de tus características</numerusform>
            <numerusform>%n de tus características</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first %n features</source>
        <translation>
            <numerusform>solo la primera característica</numerusform>
            <numerusform>las primeras %n características</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n knots</source>
        <translation>
            <numerusform>%n nodo</numerusform>
            <numerusform>%n nodos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>classes.points has more than the %n classes that apply here.</source>
        <translation>
            <numerusform>classes.points tiene más clases de las que se admiten aquí (%n).</numerusform>
            <numerusform>classes.points tiene más clases de las que se admiten aquí (%n).</numerusform>
        </translation>
    </message>
    <message>
        <source>It should be JSON in UTF-8, but has this fault: %1, on line %2.</source>
        <translation>Debería ser JSON en UTF-8, pero tiene este fallo: %1, en la línea %2.</translation>
    </message>
    <message>
        <source>It lacks &quot;format&quot;: %1.</source>
        <translation>Le falta &quot;format&quot;: %1.</translation>
    </message>
    <message>
        <source>%2 must be a whole number from 1 to %1.</source>
        <translation>%2 debe ser un número entero de 1 a %1.</translation>
    </message>
    <message>
        <source>%1 must be an object with parameters in it.</source>
        <translation>%1 debe ser un objeto con parámetros.</translation>
    </message>
    <message>
        <source>%1 must be a list of points.</source>
        <translation>%1 debe ser una lista de puntos.</translation>
    </message>
    <message>
        <source>%1 must be a number or text.</source>
        <translation>%1 debe ser un número o un texto.</translation>
    </message>
    <message>
        <source>this is not a hand-in, or it is damaged.</source>
        <translation>esto no es una entrega, o está dañada.</translation>
    </message>
    <message>
        <source>%1 must be text.</source>
        <translation>%1 debe ser un texto.</translation>
    </message>
    <message>
        <source>%2 must be a list of at most %1 answers.</source>
        <translation>%2 debe ser una lista de %1 respuestas como máximo.</translation>
    </message>
    <message>
        <source>%1 must be an object.</source>
        <extracomment>The last argument of each such sentence is a key in a file.</extracomment>
        <translation>%1 debe ser un objeto.</translation>
    </message>
    <message>
        <source>%3 must be left out: %1 has only %2.</source>
        <translation>%3 debe omitirse: %1 solo admite %2.</translation>
    </message>
    <message>
        <source>%2 must be text of at most %1 characters.</source>
        <translation>%2 debe ser un texto de %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 debe ser true o false.</translation>
    </message>
    <message>
        <source>%2 must be a number from 0 to %1.</source>
        <translation>%2 debe ser un número de 0 a %1.</translation>
    </message>
    <message>
        <source>%2 must be text of 1 to %1 characters.</source>
        <translation>%2 debe ser un texto de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>%3 must be a list of at most %1 texts, each of at most %2 characters.</source>
        <translation>%3 debe ser una lista de %1 textos como máximo, cada uno de hasta %2 caracteres.</translation>
    </message>
    <message>
        <source>%1 must be a number such as 0.01, or a text such as &quot;5%&quot;.</source>
        <translation>%1 debe ser un número como 0.01 o un texto como &quot;5%&quot;.</translation>
    </message>
    <message>
        <source>%1 must be a number, and only where there is no quantity.</source>
        <translation>%1 debe ser un número, y solo se admite cuando no hay quantity.</translation>
    </message>
    <message>
        <source>%1 must be left out for a sketch.</source>
        <translation>%1 debe omitirse en un boceto.</translation>
    </message>
    <message>
        <source>%1 must be true, or left out.</source>
        <translation>%1 debe ser true, u omitirse.</translation>
    </message>
    <message>
        <source>%1 must be left out when there are no choices.</source>
        <translation>%1 debe omitirse cuando no hay opciones.</translation>
    </message>
    <message>
        <source>%2 must be a list of 2 to %1 answers.</source>
        <translation>%2 debe ser una lista de 2 a %1 respuestas.</translation>
    </message>
    <message>
        <source>%2 must be the number of the right choice, from 1 to %1.</source>
        <translation>%2 debe ser el número de la opción correcta, de 1 a %1.</translation>
    </message>
    <message>
        <source>%1 must be a list of comparisons, such as test_error &lt; 0.1.</source>
        <translation>%1 debe ser una lista de comparaciones, como test_error &lt; 0.1.</translation>
    </message>
    <message>
        <source>%1 must be a result, such as test_error.</source>
        <translation>%1 debe ser un resultado, como test_error.</translation>
    </message>
    <message>
        <source>this is not a lesson, or it is damaged.</source>
        <translation>esto no es una lección, o está dañada.</translation>
    </message>
    <message>
        <source>%2 must be a list of 1 to %1 steps.</source>
        <translation>%2 debe ser una lista de 1 a %1 pasos.</translation>
    </message>
    <message>
        <source>%1 must be the place of one of the choices.</source>
        <translation>%1 debe ser la posición de una de las opciones.</translation>
    </message>
    <message>
        <source>this is not a record of answers, or it is damaged.</source>
        <translation>esto no es un registro de respuestas, o está dañado.</translation>
    </message>
    <message>
        <source>%2 must be a list of at most %1 objects with the keys of “model”.</source>
        <translation>%2 debe ser una lista de %1 objetos como máximo, con las claves de «model».</translation>
    </message>
    <message>
        <source>%1 must be an object with settings in it.</source>
        <translation>%1 debe ser un objeto con opciones.</translation>
    </message>
    <message>
        <source>%1 must be a list of names.</source>
        <translation>%1 debe ser una lista de nombres.</translation>
    </message>
    <message>
        <source>%1 must be an object with the ids of plots for its keys.</source>
        <translation>%1 debe ser un objeto cuyas claves son los id de los gráficos.</translation>
    </message>
    <message>
        <source>%2 must be %1.</source>
        <translation>%2 debe ser %1.</translation>
    </message>
    <message>
        <source>this is not a scene, or it is damaged.</source>
        <translation>esto no es una escena, o está dañada.</translation>
    </message>
    <message>
        <source>%2 must be one of %1.</source>
        <translation>%2 debe ser uno de estos valores: %1.</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 debe ser una lista.</translation>
    </message>
    <message>
        <source>%1 must be a list of columns with two or more labels, in the order of their inputs.</source>
        <translation>%1 debe ser una lista de columnas con dos o más etiquetas, en el orden de sus entradas.</translation>
    </message>
    <message>
        <source>%1 must be a list of the table’s columns, counted from 0, each with a unit.</source>
        <translation>%1 debe ser una lista de columnas de la tabla, contadas desde 0, cada una con una unidad.</translation>
    </message>
    <message>
        <source>%1 must be a name, and in of_rows a whole number, −1 or more, for each row.</source>
        <translation>%1 debe ser un nombre y, en of_rows, un número entero, −1 o mayor, por cada fila.</translation>
    </message>
    <message>
        <source>%1 must be the number of a column, counted from 0.</source>
        <translation>%1 debe ser el número de una columna, contado desde 0.</translation>
    </message>
    <message>
        <source>%1 must be a list of names, each with a kind.</source>
        <translation>%1 debe ser una lista de nombres, cada uno con un tipo.</translation>
    </message>
    <message>
        <source>%1 must be a text, with the numbers of the columns x and y, counted from 0.</source>
        <translation>%1 debe ser un texto, con los números de las columnas x e y, contados desde 0.</translation>
    </message>
    <message>
        <source>%2 must be a list of 1 to %1 rows.</source>
        <translation>%2 debe ser una lista de 1 a %1 filas.</translation>
    </message>
    <message>
        <source>%2 must be a list of 1 to %1 names.</source>
        <translation>%2 debe ser una lista de 1 a %1 nombres.</translation>
    </message>
    <message>
        <source>%1 must be a list with a whole number, −1 or more, for each row.</source>
        <translation>%1 debe ser una lista con un número entero, −1 o mayor, por cada fila.</translation>
    </message>
    <message>
        <source>line %1 has no value for %2</source>
        <extracomment>Here and in the like, %2 or %3 is the name of a column.</extracomment>
        <translation>la línea %1 no tiene valor en %2</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, which stands for a missing value</source>
        <translation>la línea %1 tiene «%2» en %3, que representa un valor faltante</translation>
    </message>
    <message numerus="yes">
        <source>%n rows are hidden or filtered out in the sheet, and are left out. The first is line %1.</source>
        <translation>
            <numerusform>la línea %1 está oculta o filtrada en la hoja, y se omite.</numerusform>
            <numerusform>%n filas están ocultas o filtradas en la hoja, y se omiten. La primera es la línea %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns are called “%1”. Rename one, or give its number.</source>
        <translation>
            <numerusform>hay %n columna que se llama «%1». Cambia el nombre de una o indica su número.</numerusform>
            <numerusform>hay %n columnas que se llaman «%1». Cambia el nombre de una o indica su número.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more (%1)</source>
        <translation>
            <numerusform>y %n más (%1)</numerusform>
            <numerusform>y %n más (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 starts with #</source>
        <translation>la línea %1 empieza por #</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %n cells, but the table has %2 columns</source>
        <translation>
            <numerusform>la línea %1 tiene %n celda, pero la tabla tiene %2 columnas</numerusform>
            <numerusform>la línea %1 tiene %n celdas, pero la tabla tiene %2 columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 is a row of totals or statistics</source>
        <translation>la línea %1 es una fila de totales o de estadísticos</translation>
    </message>
    <message>
        <source>line %1 has no value for %2, since it has %3</source>
        <translation>la línea %1 no tiene valor en %2, porque tiene %3</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, not a usable number</source>
        <translation>la línea %1 tiene «%2» en %3, que no es un número válido</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, which cannot be decoded in this encoding</source>
        <translation>la línea %1 tiene «%2» en %3, que no se puede leer con esta codificación</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, not a usable date</source>
        <translation>la línea %1 tiene «%2» en %3, que no es una fecha válida</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, not a usable time</source>
        <translation>la línea %1 tiene «%2» en %3, que no es una hora válida</translation>
    </message>
    <message>
        <source>line %1 has “%2” for %3, in another unit than the rest</source>
        <translation>la línea %1 tiene «%2» en %3, con una unidad distinta de la del resto</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warnings about this table.</source>
        <translation>
            <numerusform>Hay %n advertencia más sobre esta tabla.</numerusform>
            <numerusform>Hay %n advertencias más sobre esta tabla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %1 of %n rows: %2.</source>
        <translation>
            <numerusform>filas omitidas, %1 de %n: %2.</numerusform>
            <numerusform>filas omitidas, %1 de %n: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Evidence against %1</source>
        <extracomment>%1 is what is varied, such as “degree” or “λ”.</extracomment>
        <translation>Evidencia según %1</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln points</source>
        <translation>
            <numerusform>Tras %Ln punto</numerusform>
            <numerusform>Tras %Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n models come within 10% of the highest evidence, which is at %1.</source>
        <translation>
            <numerusform>Hay %n modelo a menos de un 10% de la evidencia máxima, que se alcanza con %1.</numerusform>
            <numerusform>Hay %n modelos a menos de un 10% de la evidencia máxima, que se alcanza con %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A table has no known truth.</source>
        <translation>En una tabla no se conoce la función verdadera.</translation>
    </message>
    <message>
        <source>Without the truth, only bias2_plus_noise can be estimated.</source>
        <translation>Sin la función verdadera, solo se puede estimar bias2_plus_noise.</translation>
    </message>
    <message>
        <source>data.test_fraction holds no rows out.</source>
        <translation>data.test_fraction no reserva ninguna fila.</translation>
    </message>
    <message>
        <source>Error against %1</source>
        <extracomment>%1 is what is varied, such as “degree” or “λ”.</extracomment>
        <translation>Error según %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, fitted to %n bootstrap resamples</source>
        <translation>
            <numerusform>%1: ajuste a %n remuestra bootstrap</numerusform>
            <numerusform>%1: ajustes a %n remuestras bootstrap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, fitted to %n data sets</source>
        <translation>
            <numerusform>%1: ajuste a %n conjunto de datos</numerusform>
            <numerusform>%1: ajustes a %n conjuntos de datos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fits vary so much that %n data sets are too few to measure the bias.</source>
        <translation>
            <numerusform>Los ajustes varían tanto que %n conjunto de datos no basta para medir el sesgo.</numerusform>
            <numerusform>Los ajustes varían tanto que %n conjuntos de datos no bastan para medir el sesgo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has no finite value there.</source>
        <translation>El modelo no tiene un valor finito ahí.</translation>
    </message>
    <message>
        <source>The sign classifier has no probabilities.</source>
        <translation>El clasificador por signo no da probabilidades.</translation>
    </message>
    <message>
        <source>A class without training rows has probability 0.</source>
        <translation>Una clase sin filas de entrenamiento tiene probabilidad 0.</translation>
    </message>
    <message>
        <source>The softmax that would tell has too many weights.</source>
        <translation>El softmax que permitiría saberlo tiene demasiados pesos.</translation>
    </message>
    <message>
        <source>AIC and BIC are not defined here. %1</source>
        <extracomment>%1 is a sentence that says why.</extracomment>
        <translation>El AIC y el BIC no están definidos aquí. %1</translation>
    </message>
    <message>
        <source>Some models have no value, for this reason: %1</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>Algunos modelos no tienen valor, por este motivo: %1</translation>
    </message>
    <message>
        <source>Only one row validates.</source>
        <translation>Solo una fila sirve para validar.</translation>
    </message>
    <message>
        <source>Only one group or time validates.</source>
        <translation>Solo un grupo o un instante sirve para validar.</translation>
    </message>
    <message numerus="yes">
        <source>On the test set, %n models tie for first place.</source>
        <translation>
            <numerusform>En el conjunto de prueba, %n modelo empata en el primer puesto.</numerusform>
            <numerusform>En el conjunto de prueba, %n modelos empatan en el primer puesto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %2 of %n repeats</source>
        <extracomment>%1 is a model, such as “Degree 3”.</extracomment>
        <translation>
            <numerusform>%1 gana %2 de %n repetición</numerusform>
            <numerusform>%1 gana %2 de %n repeticiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n models tie, with %1 of %2 repeats each</source>
        <translation>
            <numerusform>Empata %n modelo, con %1 de %2 repeticiones cada uno</numerusform>
            <numerusform>Empatan %n modelos, con %1 de %2 repeticiones cada uno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 winning scores are too optimistic</source>
        <translation>
            <numerusform>%n de %1 resultados ganadores es demasiado optimista</numerusform>
            <numerusform>%n de %1 resultados ganadores son demasiado optimistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n more times</source>
        <translation>
            <numerusform>Repetir %n vez más</numerusform>
            <numerusform>Repetir %n veces más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There can be only %n folds. %1</source>
        <translation>
            <numerusform>Solo puede haber %n pliegue. %1</numerusform>
            <numerusform>Solo puede haber %n pliegues. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tie between %n models</source>
        <translation>
            <numerusform>Empate entre %n modelo</numerusform>
            <numerusform>Empate entre %n modelos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n models lie within one standard error of the lowest, and %1 is the simplest of those.</source>
        <translation>
            <numerusform>Hay %n modelo a menos de un error estándar del mínimo, y el más simple es %1.</numerusform>
            <numerusform>Hay %n modelos a menos de un error estándar del mínimo, y el más simple es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The classes can be separated, so no finite optimum exists.</source>
        <translation>Las clases se pueden separar, así que no existe un óptimo finito.</translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln steps</source>
        <translation>
            <numerusform>Dar %Ln paso</numerusform>
            <numerusform>Dar %Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lower η to %1 and take %Ln steps</source>
        <translation>
            <numerusform>Bajar η a %1 y dar %Ln paso</numerusform>
            <numerusform>Bajar η a %1 y dar %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Step</source>
        <comment>take one step of descent</comment>
        <translation>Paso</translation>
    </message>
    <message>
        <source>the test loss</source>
        <translation>la pérdida de prueba</translation>
    </message>
    <message numerus="yes">
        <source>Just %n weights draw it. So a model that matches the data need not explain it.</source>
        <translation>
            <numerusform>Basta %n peso para dibujarlo. Así que un modelo que reproduce los datos no tiene por qué explicarlos.</numerusform>
            <numerusform>Bastan %n pesos para dibujarlo. Así que un modelo que reproduce los datos no tiene por qué explicarlos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>predict.at: this data has %n inputs, so each place needs %n numbers with colons between them. Place %1 has %2.</source>
        <translation>
            <numerusform>predict.at: estos datos tienen %n entrada, así que cada lugar necesita %n número. El lugar %1 tiene %2.</numerusform>
            <numerusform>predict.at: estos datos tienen %n entradas, así que cada lugar necesita %n números separados por dos puntos. El lugar %1 tiene %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of these lie beyond the training data, where the model may not hold.</source>
        <translation>
            <numerusform>%n de estos lugares queda fuera de los datos de entrenamiento, donde el modelo puede no ser válido.</numerusform>
            <numerusform>%n de estos lugares quedan fuera de los datos de entrenamiento, donde el modelo puede no ser válido.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no intervals. %1</source>
        <extracomment>%1 is a sentence that says why.</extracomment>
        <translation>No hay intervalos. %1</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln points</source>
        <translation>
            <numerusform>Generar %Ln punto</numerusform>
            <numerusform>Generar %Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln points and use %1</source>
        <extracomment>To draw at random. %1 lists settings, such as “degree 3”.</extracomment>
        <translation>
            <numerusform>Generar %Ln punto y usar %1</numerusform>
            <numerusform>Generar %Ln puntos y usar %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitlab has tried this: %1 falls from %2 to %3.</source>
        <extracomment>%1 is an error with its article, such as “the test MSE”.</extracomment>
        <translation>Fitlab lo ha probado: %1 baja de %2 a %3.</translation>
    </message>
    <message numerus="yes">
        <source>Fitlab has validated a random sample of %Ln rows.</source>
        <translation>
            <numerusform>Fitlab ha validado una muestra aleatoria de %Ln fila.</numerusform>
            <numerusform>Fitlab ha validado una muestra aleatoria de %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitted without it, %1 falls from %2 to %3.</source>
        <extracomment>%1 is an error with its article, such as “the test MSE”.</extracomment>
        <translation>Al ajustar sin él, %1 baja de %2 a %3.</translation>
    </message>
    <message>
        <source>Fitted without them, %1 falls from %2 to %3.</source>
        <translation>Al ajustar sin ellos, %1 baja de %2 a %3.</translation>
    </message>
    <message>
        <source>Here %1 is %2, and the best possible classifier gets %3.</source>
        <extracomment>%1 is an error with its article, such as “the test MSE”.</extracomment>
        <translation>Aquí %1 es %2, y el mejor clasificador posible logra %3.</translation>
    </message>
    <message>
        <source>Here %1 is %2, and the lowest is %3.</source>
        <translation>Aquí %1 es %2, y el valor más bajo es %3.</translation>
    </message>
    <message>
        <source>Here %1 is %2, which is the lowest.</source>
        <translation>Aquí %1 es %2, que es el valor más bajo.</translation>
    </message>
    <message>
        <source>For this model %1 is %2, and for a constant it is %3.</source>
        <extracomment>%1 is an error with its article, such as “the test MSE”.</extracomment>
        <translation>Con este modelo, %1 es %2, y con una constante, %3.</translation>
    </message>
    <message>
        <source>Here %1 is %2, against %3 with %4.</source>
        <extracomment>%1 is an error with its article, such as “the test MSE”. %4 lists other settings, such as “degree 3”.</extracomment>
        <translation>Aquí %1 es %2, frente a %3 con %4.</translation>
    </message>
    <message>
        <source>the test error rate</source>
        <translation>la tasa de error de prueba</translation>
    </message>
    <message>
        <source>the cross-validated error rate</source>
        <translation>la tasa de error de validación cruzada</translation>
    </message>
    <message>
        <source>the test log loss</source>
        <translation>la pérdida logarítmica de prueba</translation>
    </message>
    <message>
        <source>the cross-validated log loss</source>
        <translation>la pérdida logarítmica de validación cruzada</translation>
    </message>
    <message>
        <source>the test MSE</source>
        <translation>el ECM de prueba</translation>
    </message>
    <message>
        <source>the cross-validated MSE</source>
        <translation>el ECM de validación cruzada</translation>
    </message>
    <message numerus="yes">
        <source>With %n or more inputs, as many as there are rows, the training error is exactly 0.</source>
        <translation>
            <numerusform>Con %n entrada o más, tantas como filas, el error de entrenamiento es exactamente 0.</numerusform>
            <numerusform>Con %n entradas o más, tantas como filas, el error de entrenamiento es exactamente 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More data would help, but not remove all the avoidable error: with %Ln points the test error would be about %1.</source>
        <translation>
            <numerusform>Más datos ayudarían, pero no quitarían todo el error evitable: con %Ln punto, el error de prueba rondaría %1.</numerusform>
            <numerusform>Más datos ayudarían, pero no quitarían todo el error evitable: con %Ln puntos, el error de prueba rondaría %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More data would not help: with %Ln points the test error would be about %1.</source>
        <translation>
            <numerusform>Más datos no ayudarían: con %Ln punto, el error de prueba rondaría %1.</numerusform>
            <numerusform>Más datos no ayudarían: con %Ln puntos, el error de prueba rondaría %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More data would hardly help: with %Ln points the test error would be about %1.</source>
        <translation>
            <numerusform>Más datos apenas ayudarían: con %Ln punto, el error de prueba rondaría %1.</numerusform>
            <numerusform>Más datos apenas ayudarían: con %Ln puntos, el error de prueba rondaría %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More data would help: with %Ln points the test error would be about %1.</source>
        <translation>
            <numerusform>Más datos ayudarían: con %Ln punto, el error de prueba rondaría %1.</numerusform>
            <numerusform>Más datos ayudarían: con %Ln puntos, el error de prueba rondaría %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to the last %1 of the %n training points</source>
        <translation>
            <numerusform>El ajuste a los últimos %1 de %n punto de entrenamiento</numerusform>
            <numerusform>El ajuste a los últimos %1 de %n puntos de entrenamiento</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %1 of the %n points</source>
        <translation>
            <numerusform>El ajuste a %1 de %n punto</numerusform>
            <numerusform>El ajuste a %1 de %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your data has %n classes, so the plots show data with two.</source>
        <translation>
            <numerusform>Tus datos tienen %n clase, así que los gráficos muestran datos con dos.</numerusform>
            <numerusform>Tus datos tienen %n clases, así que los gráficos muestran datos con dos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your table has %n classes, so the plots show only “%1” and “%2”.</source>
        <translation>
            <numerusform>Tu tabla tiene %n clase, así que los gráficos solo muestran «%1» y «%2».</numerusform>
            <numerusform>Tu tabla tiene %n clases, así que los gráficos solo muestran «%1» y «%2».</numerusform>
        </translation>
    </message>
    <message>
        <source>The plots show random test rows.</source>
        <translation>Los gráficos muestran filas de prueba tomadas al azar.</translation>
    </message>
    <message numerus="yes">
        <source>Your model (%1) cannot be used on %n inputs, so the plots show another: %2.</source>
        <translation>
            <numerusform>Tu modelo (%1) no se puede usar con %n entrada, así que los gráficos muestran otro: %2.</numerusform>
            <numerusform>Tu modelo (%1) no se puede usar con %n entradas, así que los gráficos muestran otro: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The plots show another model: %1.</source>
        <translation>Los gráficos muestran otro modelo: %1.</translation>
    </message>
    <message>
        <source>This penalty has no gradient to follow, so the plots show your model without it.</source>
        <translation>Esta penalización no tiene un gradiente que seguir, así que los gráficos muestran tu modelo sin ella.</translation>
    </message>
    <message>
        <source>The plots show generated data.</source>
        <translation>Los gráficos muestran datos generados.</translation>
    </message>
    <message>
        <source>A value is too large for a double.</source>
        <translation>Un valor es demasiado grande para un número de doble precisión.</translation>
    </message>
    <message>
        <source>%1 holds null. %2</source>
        <extracomment>%1 is the name of a JSON field. %2 is a sentence that says why.</extracomment>
        <translation>%1 contiene null. %2</translation>
    </message>
    <message>
        <source>There are no test rows, because data.test_fraction holds none out.</source>
        <translation>No hay filas de prueba, porque data.test_fraction no reserva ninguna.</translation>
    </message>
    <message>
        <source>A class without training rows has probability 0, and an infinite log loss.</source>
        <translation>Una clase sin filas de entrenamiento tiene probabilidad 0 y una pérdida logarítmica infinita.</translation>
    </message>
    <message>
        <source>No restaurant has a second rating to hold out.</source>
        <translation>Ningún restaurante tiene una segunda valoración que reservar.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them have only one or two ratings so far.</source>
        <translation>
            <numerusform>%n de ellos solo tiene una o dos valoraciones hasta ahora.</numerusform>
            <numerusform>%n de ellos solo tienen una o dos valoraciones hasta ahora.</numerusform>
        </translation>
    </message>
    <message>
        <source>The weights are those of the scaled inputs.</source>
        <translation>Los pesos son los de las entradas escaladas.</translation>
    </message>
    <message numerus="yes">
        <source>At this λ the penalty sets %1 of the %n weights to exactly 0.</source>
        <translation>
            <numerusform>Con este λ, la penalización deja %1 de %n peso exactamente en 0.</numerusform>
            <numerusform>Con este λ, la penalización deja %1 de %n pesos exactamente en 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At this λ the lasso keeps %1 of the %n weights, and ridge keeps %2. The others are exactly 0.</source>
        <translation>
            <numerusform>Con este λ, el lasso conserva %1 de %n peso, y ridge conserva %2. Los demás son exactamente 0.</numerusform>
            <numerusform>Con este λ, el lasso conserva %1 de %n pesos, y ridge conserva %2. Los demás son exactamente 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>A score is hidden, undefined or infinite, as its text shows.</source>
        <translation>Un resultado está oculto, no está definido o es infinito, como indica su texto.</translation>
    </message>
    <message>
        <source>A line has a break, or a value has no place on its axis.</source>
        <translation>Una línea tiene un corte, o un valor no tiene lugar en su eje.</translation>
    </message>
    <message numerus="yes">
        <source>The first %n points are drawn.</source>
        <translation>
            <numerusform>Se dibuja el primer punto.</numerusform>
            <numerusform>Se dibujan los primeros %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dash is a value that is not defined. %1</source>
        <extracomment>%1 is a sentence that says why.</extracomment>
        <translation>Un guion es un valor que no está definido. %1</translation>
    </message>
    <message numerus="yes">
        <source>From the %Ln training rows. The degrees of freedom of t are rows − weights = %1.</source>
        <translation>
            <numerusform>Con %Ln fila de entrenamiento. Los grados de libertad de t son filas − pesos = %1.</numerusform>
            <numerusform>Con %Ln filas de entrenamiento. Los grados de libertad de t son filas − pesos = %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this loss or penalty the weights do not solve the normal equations.</source>
        <translation>Con esta pérdida o penalización, los pesos no resuelven las ecuaciones normales.</translation>
    </message>
    <message numerus="yes">
        <source>Φ has %n columns but its rank is %1, so ΦᵀΦ has no inverse. The solution with the smallest weights is shown.</source>
        <translation>
            <numerusform>Φ tiene %n columna, pero su rango es %1, así que ΦᵀΦ no tiene inversa. Se muestra la solución con los pesos más pequeños.</numerusform>
            <numerusform>Φ tiene %n columnas, pero su rango es %1, así que ΦᵀΦ no tiene inversa. Se muestra la solución con los pesos más pequeños.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n equations, one solution</source>
        <translation>
            <numerusform>Una ecuación, una solución</numerusform>
            <numerusform>%n ecuaciones, una solución</numerusform>
        </translation>
    </message>
    <message>
        <source>They are not defined here. %1</source>
        <extracomment>The p-values. %1 is a sentence that says why.</extracomment>
        <translation>Aquí no están definidos. %1</translation>
    </message>
    <message>
        <source>adjusted R²</source>
        <comment>link words</comment>
        <translation>R² (?:ajustado|corregido)</translation>
    </message>
    <message>
        <source>AIC|BIC</source>
        <comment>link words</comment>
        <translation>AIC|BIC</translation>
    </message>
    <message>
        <source>bas[ie]s</source>
        <comment>link words</comment>
        <translation>bases?</translation>
    </message>
    <message>
        <source>batch\w*|stochastic</source>
        <comment>link words</comment>
        <translation>lotes?|estocástico</translation>
    </message>
    <message>
        <source>bias</source>
        <comment>link words</comment>
        <translation>sesgo</translation>
    </message>
    <message>
        <source>bootstrap</source>
        <comment>link words</comment>
        <translation>bootstrap</translation>
    </message>
    <message>
        <source>coefficients?(?! of determination)</source>
        <comment>link words</comment>
        <translation>coeficientes?(?! de determinación)</translation>
    </message>
    <message>
        <source>confidence (?:intervals?|bands?)</source>
        <comment>link words</comment>
        <translation>(?:intervalos?|bandas?) de confianza</translation>
    </message>
    <message>
        <source>confusion matrix</source>
        <comment>link words</comment>
        <translation>matriz de confusión</translation>
    </message>
    <message>
        <source>cross-validation|folds?</source>
        <comment>link words</comment>
        <translation>validación cruzada|pliegues?</translation>
    </message>
    <message>
        <source>curse of dimensionality</source>
        <comment>link words</comment>
        <translation>maldición de la dimensi\w+</translation>
    </message>
    <message>
        <source>boundary|boundaries</source>
        <comment>link words</comment>
        <translation>fronteras?</translation>
    </message>
    <message>
        <source>degrees?(?! of freedom)</source>
        <comment>link words</comment>
        <translation>grados?(?! de libertad)</translation>
    </message>
    <message>
        <source>design matrix</source>
        <comment>link words</comment>
        <translation>matriz de diseño</translation>
    </message>
    <message>
        <source>early stopping</source>
        <comment>link words</comment>
        <translation>parada temprana|parar pronto</translation>
    </message>
    <message>
        <source>effective (?:number of )?parameters|degrees of freedom</source>
        <comment>link words</comment>
        <translation>número efectivo de parámetros|parámetros efectivos|grados de libertad</translation>
    </message>
    <message>
        <source>error rate</source>
        <comment>link words</comment>
        <translation>tasas? de error</translation>
    </message>
    <message>
        <source>evidence</source>
        <comment>link words</comment>
        <translation>evidencia</translation>
    </message>
    <message>
        <source>extrapolat\w+</source>
        <comment>link words</comment>
        <translation>extrapol\w+</translation>
    </message>
    <message>
        <source>F.statistic</source>
        <comment>link words</comment>
        <translation>estadístico F</translation>
    </message>
    <message>
        <source>features?</source>
        <comment>link words</comment>
        <translation>características?</translation>
    </message>
    <message>
        <source>γ</source>
        <comment>link words</comment>
        <translation>γ</translation>
    </message>
    <message>
        <source>(?&lt;!double )descent|gradient|learning rate</source>
        <comment>link words</comment>
        <translation>(?&lt;!doble )descenso(?: de gradiente)?|gradiente|tasa de aprendizaje</translation>
    </message>
    <message>
        <source>hyperparameters?</source>
        <comment>link words</comment>
        <translation>hiperparámetros?</translation>
    </message>
    <message>
        <source>intercept</source>
        <comment>link words</comment>
        <translation>intercepto|término independiente|ordenada (?:en el|al) origen</translation>
    </message>
    <message>
        <source>jitter\w*</source>
        <comment>link words</comment>
        <translation>fluct[uú]\w*</translation>
    </message>
    <message>
        <source>λ</source>
        <comment>link words</comment>
        <translation>λ</translation>
    </message>
    <message>
        <source>lasso</source>
        <comment>link words</comment>
        <translation>lasso</translation>
    </message>
    <message>
        <source>learning curves?</source>
        <comment>link words</comment>
        <translation>curvas? de aprendizaje</translation>
    </message>
    <message>
        <source>least.squares</source>
        <comment>link words</comment>
        <translation>mínimos cuadrados</translation>
    </message>
    <message>
        <source>leverage</source>
        <comment>link words</comment>
        <translation>apalancamiento</translation>
    </message>
    <message>
        <source>likelihood</source>
        <comment>link words</comment>
        <translation>verosimilitud</translation>
    </message>
    <message>
        <source>log loss</source>
        <comment>link words</comment>
        <translation>pérdida logarítmica</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <comment>link words</comment>
        <translation>regresión logística</translation>
    </message>
    <message>
        <source>loss</source>
        <comment>link words</comment>
        <translation>pérdida(?! logarítmica| de prueba| de entrenamiento)</translation>
    </message>
    <message>
        <source>MAE|mean absolute error</source>
        <comment>link words</comment>
        <translation>EAM|MAE|error absoluto medio</translation>
    </message>
    <message>
        <source>MSE|mean squared error</source>
        <comment>link words</comment>
        <translation>ECM|MSE|error cuadrático medio</translation>
    </message>
    <message>
        <source>noise</source>
        <comment>link words</comment>
        <translation>ruido|error irreducible</translation>
    </message>
    <message>
        <source>normal equations</source>
        <comment>link words</comment>
        <translation>ecuaciones normales</translation>
    </message>
    <message>
        <source>quantile plots?</source>
        <comment>link words</comment>
        <translation>gráficos? de cuantiles</translation>
    </message>
    <message>
        <source>one.standard.error|1.SE</source>
        <comment>link words</comment>
        <translation>regla de un error estándar|1.EE</translation>
    </message>
    <message>
        <source>outliers?</source>
        <comment>link words</comment>
        <translation>(?:puntos? |valor(?:es)? )?atípicos?</translation>
    </message>
    <message>
        <source>overfit\w*</source>
        <comment>link words</comment>
        <translation>sobreajust\w*</translation>
    </message>
    <message>
        <source>p-values?</source>
        <comment>link words</comment>
        <translation>valor(?:es)? p|p-valor(?:es)?</translation>
    </message>
    <message>
        <source>penalty|penalties|regularization</source>
        <comment>link words</comment>
        <translation>penalización|penalizaciones|regularización</translation>
    </message>
    <message>
        <source>posterior</source>
        <comment>link words</comment>
        <translation>(?:distribución )?a posteriori</translation>
    </message>
    <message>
        <source>prediction (?:intervals?|bands?)</source>
        <comment>link words</comment>
        <translation>(?:intervalos?|bandas?) de predicción</translation>
    </message>
    <message>
        <source>prior</source>
        <comment>link words</comment>
        <translation>(?:distribución )?a priori</translation>
    </message>
    <message>
        <source>pseudocounts?</source>
        <comment>link words</comment>
        <translation>pseudoconteos?</translation>
    </message>
    <message>
        <source>R²|R.squared|coefficient of determination</source>
        <comment>link words</comment>
        <translation>R²(?! ajustado)|R.cuadrado|coeficiente de determinación</translation>
    </message>
    <message>
        <source>RBF|bumps?</source>
        <comment>link words</comment>
        <translation>RBF|campanas?</translation>
    </message>
    <message>
        <source>regression to the mean</source>
        <comment>link words</comment>
        <translation>regresión a la media</translation>
    </message>
    <message>
        <source>residuals?(?! standard error| sum of squares)</source>
        <comment>link words</comment>
        <translation>residuos?</translation>
    </message>
    <message>
        <source>residual standard error|RSE</source>
        <comment>link words</comment>
        <translation>error estándar residual|RSE</translation>
    </message>
    <message>
        <source>ridge</source>
        <comment>link words</comment>
        <translation>ridge</translation>
    </message>
    <message>
        <source>RMSE|root mean squared error</source>
        <comment>link words</comment>
        <translation>RECM|RMSE|raíz del error cuadrático medio</translation>
    </message>
    <message>
        <source>RSS|residual sum of squares</source>
        <comment>link words</comment>
        <translation>SCR|RSS|suma de cuadrados de los residuos</translation>
    </message>
    <message>
        <source>scaling|standardiz\w+</source>
        <comment>link words</comment>
        <translation>escalado|escalar|escalan|estandariz\w+</translation>
    </message>
    <message>
        <source>splines?|knots?</source>
        <comment>link words</comment>
        <translation>splines?|nodos?</translation>
    </message>
    <message>
        <source>standard error</source>
        <comment>link words</comment>
        <translation>error estándar(?! residual)</translation>
    </message>
    <message>
        <source>t.statistic</source>
        <comment>link words</comment>
        <translation>estadístico t</translation>
    </message>
    <message>
        <source>test (?:error|points|set|rows|loss)</source>
        <comment>link words</comment>
        <translation>(?:error(?:es)?|puntos?|conjunto|filas|pérdida) de prueba</translation>
    </message>
    <message>
        <source>training (?:error|points|rows|loss)</source>
        <comment>link words</comment>
        <translation>(?:error(?:es)?|puntos?|conjunto|filas|pérdida) de entrenamiento</translation>
    </message>
    <message>
        <source>truth|true function</source>
        <comment>link words</comment>
        <translation>verdad|función verdadera</translation>
    </message>
    <message>
        <source>underfit\w*</source>
        <comment>link words</comment>
        <translation>subajust\w*</translation>
    </message>
    <message>
        <source>validat\w+</source>
        <comment>link words</comment>
        <translation>valid(?:ación(?! cruzada)|ar|an?)</translation>
    </message>
    <message>
        <source>variance</source>
        <comment>link words</comment>
        <translation>varianza</translation>
    </message>
    <message>
        <source>weights?</source>
        <comment>link words</comment>
        <translation>pesos?</translation>
    </message>
    <message numerus="yes">
        <source>These training inputs leave room for only %1 of the %n knots.</source>
        <translation>
            <numerusform>Estas entradas de entrenamiento solo dejan sitio para %1 de %n nodo.</numerusform>
            <numerusform>Estas entradas de entrenamiento solo dejan sitio para %1 de %n nodos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>model.manual_centres: centre %1 has %n coordinates, but the number of inputs is %2.</source>
        <translation>
            <numerusform>model.manual_centres: el centro %1 tiene %n coordenada, pero el número de entradas es %2.</numerusform>
            <numerusform>model.manual_centres: el centro %1 tiene %n coordenadas, pero el número de entradas es %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use fewer points, or lower model.degree or model.centre_count.</source>
        <translation>Usa menos puntos, o reduce model.degree o model.centre_count.</translation>
    </message>
    <message>
        <source>Fitting %1 parameters to %2 points passes the limit on points × parameters², which is %3.</source>
        <translation>Ajustar %1 parámetros a %2 puntos supera el límite de puntos × parámetros², que es %3.</translation>
    </message>
    <message>
        <source>Fitting %1 parameters to %2 points passes the limit on points × parameters for this model.loss, which is %3.</source>
        <translation>Ajustar %1 parámetros a %2 puntos supera el límite de puntos × parámetros para este model.loss, que es %3.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no penalty</comment>
        <translation>Ninguna</translation>
    </message>
    <message numerus="yes">
        <source>The shading is a slice, with the other %n inputs at their means.</source>
        <translation>
            <numerusform>El sombreado es un corte, con la otra entrada en su media.</numerusform>
            <numerusform>El sombreado es un corte, con las otras %n entradas en sus medias.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On these points only %1 of the %n features can be told apart (the effective rank).</source>
        <translation>
            <numerusform>Con estos puntos, el número de características que se distinguen (el rango efectivo) es solo %1 de %n.</numerusform>
            <numerusform>Con estos puntos, el número de características que se distinguen (el rango efectivo) es solo %1 de %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each input is scaled to mean 0 and standard deviation 1.</source>
        <translation>Cada entrada se escala a media 0 y desviación estándar 1.</translation>
    </message>
    <message>
        <source>Each input is scaled to run from −1 to 1.</source>
        <translation>Cada entrada se escala para que vaya de −1 a 1.</translation>
    </message>
    <message>
        <source>%1 is %2, scaled to mean 0 and standard deviation 1.</source>
        <extracomment>%1 is a symbol, and %2 the name of an input.</extracomment>
        <translation>%1 es %2, en una escala con media 0 y desviación estándar 1.</translation>
    </message>
    <message>
        <source>%1 is %2, scaled to run from −1 to 1.</source>
        <translation>%1 es %2, en una escala de −1 a 1.</translation>
    </message>
    <message>
        <source>%1 are %2.</source>
        <extracomment>%1 lists symbols, and %2 the inputs that they stand for.</extracomment>
        <translation>%1 son %2.</translation>
    </message>
    <message>
        <source>z( ) is a scaled input.</source>
        <translation>z( ) es una entrada escalada.</translation>
    </message>
    <message>
        <source>z₁, z₂, … are the inputs in their order.</source>
        <translation>z₁, z₂, … son las entradas, en su orden.</translation>
    </message>
    <message numerus="yes">
        <source>Models fitted to %Ln points</source>
        <translation>
            <numerusform>Modelos ajustados a %Ln punto</numerusform>
            <numerusform>Modelos ajustados a %Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, fitted to %Ln points</source>
        <extracomment>%1 is a model, such as “Degree 3”.</extracomment>
        <translation>
            <numerusform>%1: ajuste a %Ln punto</numerusform>
            <numerusform>%1: ajuste a %Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Models fitted to %1 against %2</source>
        <extracomment>%1 is the target, and %2 the input.</extracomment>
        <translation>Modelos ajustados a %1 frente a %2</translation>
    </message>
    <message>
        <source>%1, fitted to %2 against %3</source>
        <extracomment>%1 is a model, %2 the target, and %3 the input.</extracomment>
        <translation>%1: ajuste de %2 frente a %3</translation>
    </message>
    <message numerus="yes">
        <source>Models fitted to %Ln rows</source>
        <translation>
            <numerusform>Modelos ajustados a %Ln fila</numerusform>
            <numerusform>Modelos ajustados a %Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, fitted to %Ln rows</source>
        <translation>
            <numerusform>%1: ajuste a %Ln fila</numerusform>
            <numerusform>%1: ajuste a %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>The formulas hold only for squared loss.</source>
        <translation>Las fórmulas solo valen para la pérdida cuadrática.</translation>
    </message>
    <message>
        <source>The formulas hold only without a penalty.</source>
        <translation>Las fórmulas solo valen sin penalización.</translation>
    </message>
    <message>
        <source>The formulas hold only for least squares and ridge, not for the lasso.</source>
        <translation>Las fórmulas solo valen para mínimos cuadrados y ridge, no para el lasso.</translation>
    </message>
    <message>
        <source>The fit has as many parameters as there are training rows.</source>
        <translation>El ajuste tiene tantos parámetros como filas de entrenamiento.</translation>
    </message>
    <message>
        <source>y is the same in every training row.</source>
        <translation>El valor de y es el mismo en todas las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>The fit passes through every point, so no noise is left to measure.</source>
        <translation>El ajuste pasa por todos los puntos, así que no queda ruido que medir.</translation>
    </message>
    <message>
        <source>The model has only an intercept.</source>
        <translation>El modelo solo tiene el intercepto.</translation>
    </message>
    <message>
        <source>The formulas need more training rows than weights.</source>
        <translation>Las fórmulas necesitan más filas de entrenamiento que pesos.</translation>
    </message>
    <message>
        <source>The features are not independent on these rows.</source>
        <translation>Las características no son independientes en estas filas.</translation>
    </message>
    <message>
        <source>The fit passes through every point, so the standard errors are 0.</source>
        <translation>El ajuste pasa por todos los puntos, así que los errores estándar son 0.</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a function that jumps</comment>
        <translation>Escalón</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>scaling by the range</comment>
        <translation>Rango</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no scaling</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>There is no parameter “%1”. Did you mean %2? “fitlab list parameters” shows them all.</source>
        <translation>No existe el parámetro «%1». ¿Querías decir %2? «fitlab list parameters» los muestra todos.</translation>
    </message>
    <message>
        <source>There is no parameter “%1”. “fitlab list parameters” shows them all.</source>
        <translation>No existe el parámetro «%1». «fitlab list parameters» los muestra todos.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. For this sweep.over it must be a whole number from %3 to %4.</source>
        <translation>%1 no puede ser %2. Con este sweep.over debe ser un número entero de %3 a %4.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. For this sweep.over it must be a number from %3 to %4.</source>
        <translation>%1 no puede ser %2. Con este sweep.over debe ser un número de %3 a %4.</translation>
    </message>
    <message>
        <source>There is no language “%1”. It must be one of: %2.</source>
        <translation>No existe el idioma «%1». Debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a heading over what to show</comment>
        <translation>Mostrar</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln rows.
Predicting %2 from %3.</source>
        <translation>
            <numerusform>%1: %Ln fila.
Se predice %2 a partir de %3.</numerusform>
            <numerusform>%1: %Ln filas.
Se predice %2 a partir de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The guide is in English, and so are the names that it quotes.</source>
        <translation>La guía está en inglés, igual que los nombres que cita.</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>a key</comment>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>a key</comment>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Frames at most</source>
        <translation>Máximo de fotogramas</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>what an answer is worth</comment>
        <translation>Puntuación</translation>
    </message>
    <message numerus="yes">
        <source>+ … (%n terms in all)</source>
        <translation>
            <numerusform>+ … (%n término en total)</numerusform>
            <numerusform>+ … (%n términos en total)</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <comment>no header line</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Tab</source>
        <comment>a separator</comment>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Bar</source>
        <comment>the separator |</comment>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write it as in 1234.5, with no mark for the thousands.</source>
        <translation>«%1» no es un número. Escríbelo como 1234.5, sin separador de miles.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>No existe la opción «%1».</translation>
    </message>
    <message>
        <source>--%1 applies only with the window.</source>
        <translation>--%1 solo se aplica con la ventana.</translation>
    </message>
    <message>
        <source>See how linear models fit, overfit and are cured.

  fitlab [FILE]                     open the window, on a scene, lesson or table if given
  fitlab compute ANALYSIS [SCENE]   print one analysis as JSON
  fitlab export [SCENE] -o FILE     write .png, .svg, .pdf, .gif, .csv, or a .py script
  fitlab export LESSON -o FILE      write a .pdf handout
  fitlab save [SCENE] -o FILE       write the scene that the options describe
  fitlab save LESSON --no-answers -o FILE   write the students&apos; copy of a lesson
  fitlab mark LESSON FILE... -o FILE        mark hand-ins, or folders of them, into a .csv
  fitlab link [SCENE] --site URL    print a link that opens the scene or lesson in the browser version at URL
  fitlab list WHAT                  labs, plots, demos, examples, lessons, analyses or parameters

A scene is a .fitlab file, a PNG that Fitlab exported, or a link.

Options
  --set KEY=VALUE   set one parameter, after the scene or demonstration; may repeat
  --pin CHANGES     pin the model with these changes, as in model.degree=1,model.loss=absolute; may repeat
  --demo ID         start from a demonstration
  --example ID      start from one of the real data sets
  --lesson ID       use a built-in lesson; with --step N, that step
  --student ID      in homework: the data and the answers of this student
  --keep-columns    with save: keep the whole table, and not only the rows and columns in use
  --with-data       with link: let the link carry the rows of your own table
  --with-answers    with link: let it carry your lesson&apos;s answers; --no-answers links the students&apos; copy
  --language CODE   the language of the window and of exports, such as es
  --time            print how long the analysis took, on standard error
  --desktop         report a fault in FILE in the window, not by exiting
  --version, --help

%1
%2
The exit status is 0 on success, 2 for bad input, and 1 for any other failure.
</source>
        <translation>Mira cómo los modelos lineales se ajustan, sobreajustan y se corrigen.

  fitlab [ARCHIVO]                   abre la ventana, con una escena, lección o tabla si se indica
  fitlab compute ANÁLISIS [ESCENA]   imprime un análisis como JSON
  fitlab export [ESCENA] -o ARCHIVO  escribe .png, .svg, .pdf, .gif, .csv o un script .py
  fitlab export LECCIÓN -o ARCHIVO   escribe una hoja de trabajo .pdf
  fitlab save [ESCENA] -o ARCHIVO    escribe la escena que describen las opciones
  fitlab save LECCIÓN --no-answers -o ARCHIVO   escribe la copia para estudiantes de una lección
  fitlab mark LECCIÓN ARCHIVO... -o ARCHIVO     califica entregas, o carpetas de entregas, en un .csv
  fitlab link [ESCENA] --site URL    imprime un enlace que abre la escena o lección en la versión para navegador de URL
  fitlab list QUÉ                    labs, plots, demos, examples, lessons, analyses o parameters

Una escena es un archivo .fitlab, un PNG exportado por Fitlab o un enlace.

Opciones
  --set CLAVE=VALOR cambia un parámetro, tras cargar la escena o demostración; se puede repetir
  --pin CAMBIOS     fija el modelo con estos cambios, como en model.degree=1,model.loss=absolute; se puede repetir
  --demo ID         parte de una demostración
  --example ID      parte de uno de los conjuntos de datos reales
  --lesson ID       usa una lección incluida; con --step N, ese paso
  --student ID      en una tarea: los datos y las respuestas de este estudiante
  --keep-columns    con save: conserva toda la tabla, y no solo las filas y columnas en uso
  --with-data       con link: permite que el enlace lleve las filas de tu propia tabla
  --with-answers    con link: permite que lleve las respuestas de tu lección; --no-answers enlaza la copia para estudiantes
  --language CÓDIGO el idioma de la ventana y de las exportaciones, como es
  --time            imprime cuánto tardó el análisis, en la salida de error estándar
  --desktop         avisa de un fallo de ARCHIVO en la ventana, en lugar de terminar
  --version, --help

%1
%2
El código de salida es 0 si todo va bien, 2 si la entrada no es válida y 1 ante cualquier otro fallo.
</translation>
    </message>
    <message>
        <source>this is not a draft, or it is damaged.</source>
        <translation>esto no es un borrador, o está dañado.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n frames, up to %1</source>
        <translation>
            <numerusform>Se exportó %n fotograma, hasta %1</numerusform>
            <numerusform>Se exportaron %n fotogramas, hasta %1</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. This plot has: %3.</source>
        <translation>--%1 no puede ser «%2». Este gráfico tiene: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n steps done</source>
        <translation>
            <numerusform>%1 de %n paso hecho</numerusform>
            <numerusform>%1 de %n pasos hechos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of the %n steps.</source>
        <translation>
            <numerusform>Has hecho %1 de %n paso.</numerusform>
            <numerusform>Has hecho %1 de %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Idioma (Lang&amp;uage)</translation>
    </message>
    <message>
        <source>When Fitlab next starts, its language will be %1. Restarting now keeps your scene, lesson and unsaved work, but not the steps to undo.</source>
        <extracomment>%1 is the name of a language, in that language.</extracomment>
        <translation>La próxima vez que se inicie Fitlab, su idioma será %1. Si reinicias ahora, se conservan tu escena, tu lección y tu trabajo sin guardar, pero no los pasos para deshacer.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Reiniciar ahora</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>The same as the &amp;system</source>
        <translation>El del &amp;sistema</translation>
    </message>
    <message>
        <source>The Spanish is model-translated, and no native speaker has reviewed it.</source>
        <translation>El español es una traducción hecha por un modelo de lenguaje, y ningún hablante nativo la ha revisado.</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>stop presenting</comment>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>Lesson: Bias and variance</name>
    <message>
        <source>Bias and variance</source>
        <extracomment>Title</extracomment>
        <translation>Sesgo y varianza</translation>
    </message>
    <message>
        <source>The two ways in which a model can be wrong, and the noise that no model removes.</source>
        <extracomment>Summary</extracomment>
        <translation>Las dos formas en que puede fallar un modelo, y el ruido que ningún modelo elimina.</translation>
    </message>
    <message>
        <source>Variance: fits to new data sets differ from each other</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Varianza: los ajustes a datos nuevos difieren entre sí</translation>
    </message>
    <message>
        <source>Imagine that you collect your data five times, with new noise each time. Each thin curve is a fit of degree 12 to one of these data sets. The fits differ from each other. The size of these differences is called the variance.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Imagina que tomas tus datos cinco veces, cada vez con un ruido nuevo. Cada curva fina es un ajuste de grado 12 a uno de estos conjuntos de datos. Los ajustes difieren entre sí. El tamaño de estas diferencias se llama varianza.</translation>
    </message>
    <message>
        <source>Bias: the mean of the fits misses the truth</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Sesgo: la media de los ajustes se aleja de la verdad</translation>
    </message>
    <message>
        <source>Now the model is a straight line. The five lines agree with each other, but they all miss the truth in the same way. The gap between the mean of the fits and the truth is called the bias. The scores give its square, bias², beside the variance.</source>
        <extracomment>Step 2: text</extracomment>
        <translation>Ahora el modelo es una recta. Las cinco rectas se parecen, pero todas se alejan de la verdad de la misma manera. La diferencia entre la media de los ajustes y la verdad se llama sesgo. Los resultados dan su cuadrado, sesgo², junto a la varianza.</translation>
    </message>
    <message>
        <source>Degree 12 was fitted to 100 data sets. How large is its bias?</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>El grado 12, en 100 conjuntos de datos: ¿cuánto sesgo tiene?</translation>
    </message>
    <message>
        <source>Here are 60 of 100 fits of degree 12. Each one misses the truth in some places, as the reveal will show. Each has a constant term, the intercept w₀. How large is the bias of this model?</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Aquí ves 60 de 100 ajustes de grado 12. Cada uno se aleja de la verdad en algunos lugares, como verás al revelarla. Cada uno tiene un término constante, el intercepto w₀. ¿Cuánto sesgo tiene este modelo?</translation>
    </message>
    <message>
        <source>Large: every single fit misses the truth</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Mucho: todos los ajustes se alejan de la verdad</translation>
    </message>
    <message>
        <source>Almost 0</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Casi 0</translation>
    </message>
    <message>
        <source>It equals the intercept w₀</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Es igual al intercepto w₀</translation>
    </message>
    <message>
        <source>Bias² is {bias2}, while the variance is {variance}. The fits miss in different directions, so their mean is close to the truth. Some books call w₀ the bias weight, but that is another meaning of the word.</source>
        <extracomment>Step 3: explanation. Keep each {name} as it is.</extracomment>
        <translation>El sesgo² es {bias2}, mientras que la varianza es {variance}. Los ajustes fallan en direcciones distintas, así que su media queda cerca de la verdad. Algunos libros llaman sesgo al peso w₀, pero ese es otro significado de la palabra.</translation>
    </message>
    <message>
        <source>Which varies more: a line on 3 points, or degree 12 on 1,000?</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>¿Qué varía más: una recta con 3 puntos o el grado 12 con 1000?</translation>
    </message>
    <message>
        <source>Each of these straight lines was fitted to only 3 noisy points. Now think of a polynomial of degree 12, with many bends, fitted to 1,000 points. Which model has more variance?</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Cada una de estas rectas se ajustó a solo 3 puntos con ruido. Piensa ahora en un polinomio de grado 12, con muchas curvas, ajustado a 1000 puntos. ¿Qué modelo tiene más varianza?</translation>
    </message>
    <message>
        <source>The straight line</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>La recta</translation>
    </message>
    <message>
        <source>The polynomial of degree 12</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>El polinomio de grado 12</translation>
    </message>
    <message>
        <source>The variance of the line is {before.variance}, and that of the polynomial is only {variance}. Variance does not measure how much a curve bends. It measures how much the fit changes when the data changes.</source>
        <extracomment>Step 4: explanation. Keep each {name} as it is.</extracomment>
        <translation>La varianza de la recta es {before.variance}, y la del polinomio es solo {variance}. La varianza no mide cuánto se dobla una curva. Mide cuánto cambia el ajuste cuando cambian los datos.</translation>
    </message>
    <message>
        <source>Make the variance less than a tenth of the noise</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Baja la varianza a menos de una décima parte del ruido</translation>
    </message>
    <message>
        <source>Variance is also not the same as noise. Keep the noise as it is, and make the variance less than a tenth of the noise.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>La varianza tampoco es lo mismo que el ruido. Deja el ruido como está y baja la varianza a menos de una décima parte del ruido.</translation>
    </message>
    <message>
        <source>Keep the noise as it is, and make the variance less than a tenth of the noise.</source>
        <extracomment>Step 5: text on paper</extracomment>
        <translation>Deja el ruido como está y baja la varianza a menos de una décima parte del ruido.</translation>
    </message>
    <message>
        <source>Raise N. With more points, the effects of the noise cancel.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Sube N. Con más puntos, los efectos del ruido se compensan.</translation>
    </message>
    <message>
        <source>The variance fell from {before.variance} to {variance}, and the noise is still {noise}. Noise belongs to the data, and variance belongs to the fit.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>La varianza bajó de {before.variance} a {variance}, y el ruido sigue siendo {noise}. El ruido es propio de los datos, y la varianza, del ajuste.</translation>
    </message>
    <message>
        <source>Find a degree that brings bias² + variance + noise below 0.21</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>Busca un grado con sesgo² + varianza + ruido menor que 0.21</translation>
    </message>
    <message>
        <source>The expected test error is bias² + variance + noise. A higher degree lowers the bias, but raises the variance. Find a degree that brings the sum below 0.21.</source>
        <extracomment>Step 6: text</extracomment>
        <translation>El error de prueba esperado es sesgo² + varianza + ruido. Un grado más alto reduce el sesgo, pero aumenta la varianza. Busca un grado que deje la suma por debajo de 0.21.</translation>
    </message>
    <message>
        <source>The expected test error is bias² + variance + noise. Find a degree that brings the sum below 0.21.</source>
        <extracomment>Step 6: text on paper</extracomment>
        <translation>El error de prueba esperado es sesgo² + varianza + ruido. Busca un grado que deje la suma por debajo de 0.21.</translation>
    </message>
    <message>
        <source>Look for the lowest point of the total.</source>
        <extracomment>Step 6: hint</extracomment>
        <translation>Busca el punto más bajo del total.</translation>
    </message>
    <message>
        <source>At degree {model.degree}, bias² is {bias2}, the variance is {variance} and the noise is {noise}. Their sum is {test_error}.</source>
        <extracomment>Step 6: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con grado {model.degree}, el sesgo² es {bias2}, la varianza es {variance} y el ruido es {noise}. Su suma es {test_error}.</translation>
    </message>
    <message>
        <source>What happens to the noise when the model gets a hidden input?</source>
        <extracomment>Step 7: headline of its slide</extracomment>
        <translation>¿Qué pasa con el ruido si el modelo recibe la entrada oculta?</translation>
    </message>
    <message>
        <source>Here y follows exactly from two inputs, but the model sees only one of them. The effect of the hidden input, v, looks like noise. What happens to the noise when the model gets that input too?</source>
        <extracomment>Step 7: text</extracomment>
        <translation>Aquí y se obtiene exactamente de dos entradas, pero el modelo solo ve una. El efecto de la entrada oculta, v, parece ruido. ¿Qué pasa con el ruido cuando el modelo recibe también esa entrada?</translation>
    </message>
    <message>
        <source>It stays: noise cannot be reduced</source>
        <extracomment>Step 7: an answer to choose</extracomment>
        <translation>Se queda igual: el ruido no se puede reducir</translation>
    </message>
    <message>
        <source>It turns into variance</source>
        <extracomment>Step 7: an answer to choose</extracomment>
        <translation>Se convierte en varianza</translation>
    </message>
    <message>
        <source>It disappears</source>
        <extracomment>Step 7: an answer to choose</extracomment>
        <translation>Desaparece</translation>
    </message>
    <message>
        <source>The noise went from {before.noise} to {noise}. No model can remove the noise while it has the same inputs, but a new input can remove it.</source>
        <extracomment>Step 7: explanation. Keep each {name} as it is.</extracomment>
        <translation>El ruido pasó de {before.noise} a {noise}. Ningún modelo puede eliminar el ruido mientras tenga las mismas entradas, pero una entrada nueva sí puede.</translation>
    </message>
</context>
<context>
    <name>Lesson: Choosing a model</name>
    <message>
        <source>Choosing a model</source>
        <extracomment>Title</extracomment>
        <translation>Elegir un modelo</translation>
    </message>
    <message>
        <source>Choose by cross-validation, and use the test set only once, at the end.</source>
        <extracomment>Summary</extracomment>
        <translation>Elige por validación cruzada y usa el conjunto de prueba una sola vez, al final.</translation>
    </message>
    <message>
        <source>Hold out some training points, and measure the error on them</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Reserva algunos puntos y mide el error en ellos</translation>
    </message>
    <message>
        <source>With real data you do not know the truth. The rule is to use the test set only once, after you have chosen your model, so it stays sealed for now. Instead, hold out some training points, here the squares, and fit on the rest. The error on the held-out points is the validation error. Change the degree, and watch it.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Con datos reales no conoces la función verdadera. La regla es usar el conjunto de prueba una sola vez, después de elegir el modelo, así que por ahora sigue sellado. En su lugar, reserva algunos puntos de entrenamiento, aquí los cuadrados, y ajusta con el resto. El error en los puntos reservados es el error de validación. Cambia el grado y obsérvalo.</translation>
    </message>
    <message>
        <source>In k-fold cross-validation, each fold is held out once</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>En la validación cruzada, cada pliegue se reserva una vez</translation>
    </message>
    <message>
        <source>One split depends on luck. In k-fold cross-validation, the training points are split into k parts, called folds. Each fold is held out once, while the model is fitted to the others. The validation error is the mean over all the held-out points. Press ▶ beside “Show fold”.</source>
        <extracomment>Step 2: text</extracomment>
        <translation>Una sola división depende de la suerte. En la validación cruzada de k pliegues, los puntos de entrenamiento se dividen en k partes, llamadas pliegues. Cada pliegue se reserva una vez, mientras el modelo se ajusta a los demás. El error de validación es la media en todos los puntos reservados. Pulsa ▶ junto a «Mostrar pliegue».</translation>
    </message>
    <message>
        <source>Choose the degree with the lowest validation error</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Elige el grado con el menor error de validación</translation>
    </message>
    <message>
        <source>Here is a new data set. The curve shows the validation error of each degree, averaged over all the folds. Choose the degree with the lowest validation error.</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Este es un conjunto de datos nuevo. La curva muestra el error de validación de cada grado, promediado en todos los pliegues. Elige el grado con el menor error de validación.</translation>
    </message>
    <message>
        <source>Find the lowest point of the curve.</source>
        <extracomment>Step 3: hint</extracomment>
        <translation>Busca el punto más bajo de la curva.</translation>
    </message>
    <message>
        <source>Degree {model.degree} has a validation error of {validation_error}, and degree {before.model.degree} has {before.validation_error}. You chose without looking at the test set.</source>
        <extracomment>Step 3: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>El grado {model.degree} tiene un error de validación de {validation_error}, y el grado {before.model.degree}, de {before.validation_error}. Has elegido sin mirar el conjunto de prueba.</translation>
    </message>
    <message>
        <source>Choose the simplest degree within one standard error of the lowest</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Elige el grado más simple a un error estándar del mínimo</translation>
    </message>
    <message>
        <source>On this data set, several degrees are almost equally good. Each bar shows one standard error (SE): how uncertain that validation error is. The one-standard-error rule takes the simplest model whose error is at most one SE above the lowest. Choose that degree.</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Con estos datos, varios grados son casi igual de buenos. Cada barra muestra un error estándar (EE): la incertidumbre de ese error de validación. La regla de un error estándar toma el modelo más simple cuyo error supera el mínimo en un EE como máximo. Elige ese grado.</translation>
    </message>
    <message>
        <source>The dashed line is one SE above the lowest point. Take the smallest degree whose point is below that line.</source>
        <extracomment>Step 4: hint</extracomment>
        <translation>La línea discontinua está un EE por encima del punto más bajo. Toma el menor grado cuyo punto quede por debajo de esa línea.</translation>
    </message>
    <message>
        <source>Degree {best} has the lowest validation error, but its lead is so small that it may be luck. Degree {model.degree} does about as well, and is simpler.</source>
        <extracomment>Step 4: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>El grado {best} tiene el menor error de validación, pero su ventaja es tan pequeña que puede deberse a la suerte. El grado {model.degree} es casi igual de bueno, y más simple.</translation>
    </message>
    <message>
        <source>The truth has degree 2. How often will validation choose it?</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>El grado verdadero es 2. ¿Cuántas veces lo elige la validación?</translation>
    </message>
    <message>
        <source>The truth here is a parabola, which has degree 2. This curve is for one data set. Suppose that you take the degree with the lowest validation error on each of 300 new data sets of 20 points. How often will it be degree 2?</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Aquí la función verdadera es una parábola, que tiene grado 2. Esta curva corresponde a un solo conjunto de datos. Supón que tomas el grado con el menor error de validación en cada uno de 300 conjuntos nuevos de 20 puntos. ¿Con qué frecuencia será el grado 2?</translation>
    </message>
    <message>
        <source>Always, or very nearly</source>
        <extracomment>Step 5: an answer to choose</extracomment>
        <translation>Siempre o casi siempre</translation>
    </message>
    <message>
        <source>About two times in three</source>
        <extracomment>Step 5: an answer to choose</extracomment>
        <translation>Unas dos de cada tres veces</translation>
    </message>
    <message>
        <source>Less than half of the time</source>
        <extracomment>Step 5: an answer to choose</extracomment>
        <translation>Menos de la mitad de las veces</translation>
    </message>
    <message>
        <source>The bars count how often each degree was chosen. It was degree 2 on {share_chosen} of the data sets. Cross-validation finds a model that predicts well, but not always the true one.</source>
        <extracomment>Step 5: explanation. Keep each {name} as it is.</extracomment>
        <translation>Las barras cuentan cuántas veces se eligió cada grado. Fue el grado 2 en el {share_chosen} de los conjuntos de datos. La validación cruzada encuentra un modelo que predice bien, pero no siempre el verdadero.</translation>
    </message>
    <message>
        <source>Is the lowest validation error a fair estimate for new data?</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>¿El menor error de validación estima bien el de datos nuevos?</translation>
    </message>
    <message>
        <source>Now there is one hold-out split, and you choose the degree with the lowest validation error. Is that error a fair estimate of the chosen model’s error on new data?</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Ahora hay una sola división con reserva, y eliges el grado con el menor error de validación. ¿Es ese error una estimación imparcial del error del modelo elegido con datos nuevos?</translation>
    </message>
    <message>
        <source>Yes: the model was not fitted to those points</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>Sí: el modelo no se ajustó a esos puntos</translation>
    </message>
    <message>
        <source>No: it is usually too high</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>No: suele ser demasiado alto</translation>
    </message>
    <message>
        <source>No: it is usually too low</source>
        <extracomment>Step 6: an answer to choose
----------
Step 7: an answer to choose</extracomment>
        <translation>No: suele ser demasiado bajo</translation>
    </message>
    <message>
        <source>Each point on the right is one of 300 data sets. Typically the chosen model has a validation error of {claimed_error}, but an error of {fresh_error} on new data. The lowest of many scores is partly luck, so it is too optimistic. This is why you still need a test set.</source>
        <extracomment>Step 6: explanation. Keep each {name} as it is.</extracomment>
        <translation>Cada punto de la derecha es uno de 300 conjuntos de datos. Lo típico es que el modelo elegido tenga un error de validación de {claimed_error}, pero un error de {fresh_error} con datos nuevos. El más bajo de muchos resultados se debe en parte a la suerte, así que es demasiado optimista. Por eso sigues necesitando un conjunto de prueba.</translation>
    </message>
    <message>
        <source>She reports the lowest test error of all degrees. Is that fair?</source>
        <extracomment>Step 7: headline of its slide</extracomment>
        <translation>Presenta el menor error de prueba de todos. ¿Es imparcial?</translation>
    </message>
    <message>
        <source>A student breaks the rule. She tries every degree on her 6 test points, and gets this curve. She reports the lowest test error. Is that a fair estimate of her model’s error on new data?</source>
        <extracomment>Step 7: text</extracomment>
        <translation>Una estudiante se salta la regla. Prueba todos los grados con sus 6 puntos de prueba y obtiene esta curva. Presenta el menor error de prueba. ¿Es una estimación imparcial del error de su modelo con datos nuevos?</translation>
    </message>
    <message>
        <source>A student tries every degree on her 6 test points, and reports the lowest test error. Is that a fair estimate of her model’s error on new data?</source>
        <extracomment>Step 7: text on paper</extracomment>
        <translation>Una estudiante prueba todos los grados con sus 6 puntos de prueba y presenta el menor error de prueba. ¿Es una estimación imparcial del error de su modelo con datos nuevos?</translation>
    </message>
    <message>
        <source>Yes: a test error is always fair</source>
        <extracomment>Step 7: an answer to choose</extracomment>
        <translation>Sí: un error de prueba siempre es imparcial</translation>
    </message>
    <message>
        <source>Each point on the right is one of 200 data sets. Typically she would report {claimed_error}, but the error on new data is {fresh_error}. Points that help to choose a model can no longer test it, and she has no other points left.</source>
        <extracomment>Step 7: explanation. Keep each {name} as it is.</extracomment>
        <translation>Cada punto de la derecha es uno de 200 conjuntos de datos. Lo típico es que presente {claimed_error}, pero el error con datos nuevos es {fresh_error}. Los puntos que ayudan a elegir un modelo ya no sirven para probarlo, y a ella no le quedan otros.</translation>
    </message>
    <message>
        <source>What should you do if the test error is higher than you hoped?</source>
        <extracomment>Step 8: headline of its slide</extracomment>
        <translation>¿Qué haces si el error de prueba es mayor de lo que esperabas?</translation>
    </message>
    <message>
        <source>Now follow the rule. Cross-validation has chosen degree 2, and the test set has not been used. You are about to look at the test error. What should you do if it is higher than you hoped?</source>
        <extracomment>Step 8: text</extracomment>
        <translation>Ahora sigue la regla. La validación cruzada ha elegido el grado 2, y el conjunto de prueba no se ha usado. Estás a punto de mirar el error de prueba. ¿Qué debes hacer si es mayor de lo que esperabas?</translation>
    </message>
    <message>
        <source>Cross-validation has chosen degree 2, and the test set has not been used. You are about to look at the test error. What should you do if it is higher than you hoped?</source>
        <extracomment>Step 8: text on paper</extracomment>
        <translation>La validación cruzada ha elegido el grado 2, y el conjunto de prueba no se ha usado. Estás a punto de mirar el error de prueba. ¿Qué debes hacer si es mayor de lo que esperabas?</translation>
    </message>
    <message>
        <source>Try other degrees until the test error is lower</source>
        <extracomment>Step 8: an answer to choose</extracomment>
        <translation>Probar otros grados hasta que baje el error de prueba</translation>
    </message>
    <message>
        <source>Report it as it is</source>
        <extracomment>Step 8: an answer to choose</extracomment>
        <translation>Presentarlo tal como es</translation>
    </message>
    <message>
        <source>The validation error is {validation_error}, and the test error is {test_error}. Report it, and test no other degree. It is a fair estimate only because it played no part in your choice.</source>
        <extracomment>Step 8: explanation. Keep each {name} as it is.</extracomment>
        <translation>El error de validación es {validation_error}, y el de prueba es {test_error}. Preséntalo y no pruebes ningún otro grado. Es una estimación imparcial solo porque no influyó en tu elección.</translation>
    </message>
    <message>
        <source>What are training, validation and test error each used for?</source>
        <extracomment>Step 9: headline of its slide</extracomment>
        <translation>Entrenamiento, validación y prueba: ¿para qué sirve cada error?</translation>
    </message>
    <message>
        <source>You now have a training error, a validation error and a test error. In your own words, what is each of them used for?</source>
        <extracomment>Step 9: text</extracomment>
        <translation>Ahora tienes un error de entrenamiento, un error de validación y un error de prueba. Con tus propias palabras, ¿para qué sirve cada uno?</translation>
    </message>
    <message>
        <source>The training error, {train_error}, chooses the weights. The validation error, {validation_error}, chooses the degree. The test error, {test_error}, chooses nothing, so it is the one to report.</source>
        <extracomment>Step 9: explanation. Keep each {name} as it is.</extracomment>
        <translation>El error de entrenamiento, {train_error}, elige los pesos. El error de validación, {validation_error}, elige el grado. El error de prueba, {test_error}, no elige nada, así que es el que hay que presentar.</translation>
    </message>
</context>
<context>
    <name>Lesson: Classification</name>
    <message>
        <source>Classification</source>
        <extracomment>Title</extracomment>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Straight and curved boundaries, and classifiers that are too confident.</source>
        <extracomment>Summary</extracomment>
        <translation>Fronteras rectas y curvas, y clasificadores demasiado confiados.</translation>
    </message>
    <message>
        <source>At the boundary, both classes are equally likely</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>En la frontera, las dos clases son igual de probables</translation>
    </message>
    <message>
        <source>A classifier predicts which class a point belongs to. Logistic regression adds up weighted features, and the curve on the right turns this sum, the score, into a probability. At the boundary, both classes are equally likely. The error rate is the share of points that get the wrong class. Drag a point, and watch the boundary move.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Un clasificador predice a qué clase pertenece un punto. La regresión logística suma características ponderadas, y la curva de la derecha convierte esa suma, la puntuación, en una probabilidad. En la frontera, las dos clases son igual de probables. La tasa de error es la proporción de puntos que reciben una clase equivocada. Arrastra un punto y observa cómo se mueve la frontera.</translation>
    </message>
    <message>
        <source>This is least squares. Will logistic regression make fewer mistakes?</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Esto es mínimos cuadrados. ¿Fallará menos la regresión logística?</translation>
    </message>
    <message>
        <source>This simpler classifier fits the labels −1 and +1 by least squares, and predicts by the sign of the fit. One group of points lies far away, on the correct side. Will logistic regression make fewer mistakes on these points?</source>
        <extracomment>Step 2: text</extracomment>
        <translation>Este clasificador más simple ajusta las etiquetas −1 y +1 por mínimos cuadrados, y predice según el signo del ajuste. Un grupo de puntos está muy lejos, en el lado correcto. ¿Cometerá menos fallos la regresión logística con estos puntos?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No: both draw the same line</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>No: ambos trazan la misma recta</translation>
    </message>
    <message>
        <source>No: it will make more</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>No: cometerá más</translation>
    </message>
    <message>
        <source>The training error falls from {before.train_error} to {train_error}. Least squares counts a fit far above +1 as an error, even when the class is right, so the far group pulls its line. Logistic regression does not count that as an error.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>El error de entrenamiento baja de {before.train_error} a {train_error}. El método de mínimos cuadrados cuenta como error un ajuste muy por encima de +1, aunque la clase sea correcta, así que el grupo lejano desvía su recta. La regresión logística no lo cuenta como error.</translation>
    </message>
    <message>
        <source>With only x₁ and x₂, what boundary does logistic regression draw?</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Solo con x₁ y x₂, ¿qué frontera traza la regresión logística?</translation>
    </message>
    <message>
        <source>Logistic regression uses an S-shaped curve to turn its sum into a probability. With only x₁ and x₂ as features, what boundary will it draw between these two classes?</source>
        <extracomment>Step 3: text</extracomment>
        <translation>La regresión logística usa una curva en forma de S para convertir su suma en una probabilidad. Solo con x₁ y x₂ como características, ¿qué frontera trazará entre estas dos clases?</translation>
    </message>
    <message>
        <source>A circle</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Una circunferencia</translation>
    </message>
    <message>
        <source>An S-shaped curve</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Una curva en forma de S</translation>
    </message>
    <message>
        <source>A straight line</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Una recta</translation>
    </message>
    <message>
        <source>The boundary is where the weighted sum is 0, and that is a straight line. The S-shaped curve only sets the probabilities on each side. This line gets {test_error} of the new points wrong.</source>
        <extracomment>Step 3: explanation. Keep each {name} as it is.</extracomment>
        <translation>La frontera está donde la suma ponderada es 0, y eso es una recta. La curva en forma de S solo da las probabilidades a cada lado. Esta recta falla en el {test_error} de los puntos nuevos.</translation>
    </message>
    <message>
        <source>Add features to bring the test error below 10%</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Añade características y baja el error de prueba a menos del 10%</translation>
    </message>
    <message>
        <source>For a curved boundary, the model needs more features. Bring the test error, the share of new points that get the wrong class, below 10%.</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Para trazar una frontera curva, el modelo necesita más características. Haz que el error de prueba, la proporción de puntos nuevos que reciben una clase equivocada, baje del 10%.</translation>
    </message>
    <message>
        <source>Change the degree. Bring the test error, the share of new points that get the wrong class, below 10%.</source>
        <extracomment>Step 4: text on paper</extracomment>
        <translation>Cambia el grado. Haz que el error de prueba, la proporción de puntos nuevos que reciben una clase equivocada, baje del 10%.</translation>
    </message>
    <message>
        <source>A circle needs x₁² and x₂².</source>
        <extracomment>Step 4: hint</extracomment>
        <translation>Una circunferencia necesita x₁² y x₂².</translation>
    </message>
    <message>
        <source>With degree {model.degree}, the test error falls from {before.test_error} to {test_error}.</source>
        <extracomment>Step 4: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con grado {model.degree}, el error de prueba baja de {before.test_error} a {test_error}.</translation>
    </message>
    <message>
        <source>The model is too confident. Bring the test log loss below 0.4</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Demasiada confianza. Baja la pérdida logarítmica a menos de 0.4</translation>
    </message>
    <message>
        <source>A line can separate these 16 points. With almost no penalty the weights become very large, and the model is too confident. Log loss is an error that punishes confident mistakes heavily. Bring the test log loss below 0.4.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Una recta puede separar estos 16 puntos. Casi sin penalización, los pesos se hacen muy grandes y el modelo se confía demasiado. La pérdida logarítmica es un error que castiga mucho los fallos cometidos con gran seguridad. Haz que la pérdida logarítmica de prueba baje de 0.4.</translation>
    </message>
    <message>
        <source>These 16 points are fitted with almost no penalty. The weights become very large, and the model is too confident. Log loss is an error that punishes confident mistakes heavily. Bring the test log loss below 0.4.</source>
        <extracomment>Step 5: text on paper</extracomment>
        <translation>Estos 16 puntos se ajustan casi sin penalización. Los pesos se hacen muy grandes y el modelo se confía demasiado. La pérdida logarítmica es un error que castiga mucho los fallos cometidos con gran seguridad. Haz que la pérdida logarítmica de prueba baje de 0.4.</translation>
    </message>
    <message>
        <source>Raise λ, the strength of the penalty.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Sube λ, la intensidad de la penalización.</translation>
    </message>
    <message>
        <source>The test log loss fell from {before.test_log_loss} to {test_log_loss}. The model now gives less extreme probabilities near the boundary. With real data, you would choose λ by validation.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>La pérdida logarítmica de prueba bajó de {before.test_log_loss} a {test_log_loss}. Ahora el modelo da probabilidades menos extremas cerca de la frontera. Con datos reales, elegirías λ por validación.</translation>
    </message>
    <message>
        <source>Every training tank was in the sun. How will it do in any weather?</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>Solo vio tanques al sol. ¿Cómo le irá con sol y con nubes?</translation>
    </message>
    <message>
        <source>This classifier looks for tanks in photos, and is almost perfect on its training photos. In those, every tank was photographed in the sun. New photos are taken in any weather. How well will it do on them?</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Este clasificador busca tanques en fotos, y es casi perfecto con sus fotos de entrenamiento. En ellas, todos los tanques se fotografiaron al sol. Las fotos nuevas se toman con sol o sin él. ¿Cómo le irá con ellas?</translation>
    </message>
    <message>
        <source>Almost perfectly</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>Casi a la perfección</translation>
    </message>
    <message>
        <source>Much worse</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>Mucho peor</translation>
    </message>
    <message>
        <source>It gets {train_error} of the training photos wrong, and {test_error} of the new ones. It learned to recognize sunshine, not tanks. Validation on the training photos would not have shown this.</source>
        <extracomment>Step 6: explanation. Keep each {name} as it is.</extracomment>
        <translation>Falla en el {train_error} de las fotos de entrenamiento y en el {test_error} de las nuevas. Aprendió a reconocer el sol, no los tanques. Validar con las fotos de entrenamiento no lo habría mostrado.</translation>
    </message>
</context>
<context>
    <name>Lesson: Features and RBFs</name>
    <message>
        <source>Features and RBFs</source>
        <extracomment>Title</extracomment>
        <translation>Características y RBF</translation>
    </message>
    <message>
        <source>How a linear model draws curves and surfaces, and how γ and the units of x change the fit.</source>
        <extracomment>Summary</extracomment>
        <translation>Cómo traza curvas y superficies un modelo lineal, y cómo cambian el ajuste γ y las unidades de x.</translation>
    </message>
    <message>
        <source>A linear model adds up weighted features, here three RBFs</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Un modelo lineal suma características con pesos: aquí, tres RBF</translation>
    </message>
    <message>
        <source>A feature is a function of the input x. A linear model multiplies each feature by a weight, and adds them up. Here the features φ₁, φ₂ and φ₃ are radial basis functions (RBFs), each shaped like a bump around a centre. Drag the upright line to read their values. The RBF at x = 5 is almost 0 at all the data. (“Ridge” keeps the weights small; the lesson “Regularization” explains it.)</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Una característica es una función de la entrada x. Un modelo lineal multiplica cada característica por un peso y las suma. Aquí las características φ₁, φ₂ y φ₃ son funciones de base radial (RBF), cada una con forma de campana alrededor de un centro. Arrastra la línea vertical para leer sus valores. La RBF de x = 5 vale casi 0 en todos los datos. («Ridge» mantiene pequeños los pesos; lo explica la lección «Regularización».)</translation>
    </message>
    <message>
        <source>Each RBF is exp(−γ · distance²). What if γ goes from 3 to 600?</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Cada RBF es exp(−γ · distancia²). ¿Y si γ pasa de 3 a 600?</translation>
    </message>
    <message>
        <source>Now there is an RBF at every training point. Each has the formula exp(−γ · distance²), where γ (gamma) is a number that you choose. Here γ is 3. Each thin curve on the right is one RBF times its weight. What happens to the RBFs at γ = 600?</source>
        <extracomment>Step 2: text</extracomment>
        <translation>Ahora hay una RBF en cada punto de entrenamiento. Cada una tiene la fórmula exp(−γ · distancia²), donde γ (gamma) es un número que eliges tú. Aquí γ vale 3. Cada curva fina de la derecha es una RBF multiplicada por su peso. ¿Qué les pasa a las RBF con γ = 600?</translation>
    </message>
    <message>
        <source>They get wider</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Se hacen más anchas</translation>
    </message>
    <message>
        <source>They get taller</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Se hacen más altas</translation>
    </message>
    <message>
        <source>They get narrower</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Se hacen más estrechas</translation>
    </message>
    <message>
        <source>A larger γ makes an RBF fall to 0 faster. The width went from {before.bump_width} to {bump_width}. Each point now has a narrow RBF of its own, and the test error rose from {before.test_error} to {test_error}.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>Un γ mayor hace que una RBF caiga a 0 más rápido. El ancho pasó de {before.bump_width} a {bump_width}. Ahora cada punto tiene su propia RBF estrecha, y el error de prueba subió de {before.test_error} a {test_error}.</translation>
    </message>
    <message>
        <source>Find a γ with a test error below 0.07</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Busca un γ con un error de prueba menor que 0.07</translation>
    </message>
    <message>
        <source>At γ = 0.1 the RBFs are so wide that they are all nearly alike, and their sum can hardly bend. Find a γ with a test error below 0.07.</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Con γ = 0.1, las RBF son tan anchas que todas son casi iguales, y su suma apenas puede curvarse. Busca un γ con un error de prueba menor que 0.07.</translation>
    </message>
    <message>
        <source>Start at γ = 0.1. Find a γ with a test error below 0.07.</source>
        <extracomment>Step 3: text on paper</extracomment>
        <translation>Empieza con γ = 0.1. Busca un γ con un error de prueba menor que 0.07.</translation>
    </message>
    <message>
        <source>Raise γ until each RBF overlaps only its near neighbours.</source>
        <extracomment>Step 3: hint</extracomment>
        <translation>Sube γ hasta que cada RBF se solape solo con sus vecinas cercanas.</translation>
    </message>
    <message>
        <source>At γ = {model.gamma} the test error is {test_error}. Here a much smaller γ underfits, and a much larger γ overfits.</source>
        <extracomment>Step 3: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con γ = {model.gamma}, el error de prueba es {test_error}. Aquí un γ mucho menor subajusta, y uno mucho mayor sobreajusta.</translation>
    </message>
    <message>
        <source>The inputs go from metres to centimetres, unscaled. Will the fit change?</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>De metros a centímetros, sin escalar: ¿cambiará el ajuste?</translation>
    </message>
    <message>
        <source>Suppose that these inputs are in metres, and that the model uses them without scaling. Now write the same inputs in centimetres, from −100 to 100, and keep γ = 3. Will the fit change?</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Supón que estas entradas están en metros y que el modelo las usa sin escalar. Ahora escribe las mismas entradas en centímetros, de −100 a 100, y mantén γ = 3. ¿Cambiará el ajuste?</translation>
    </message>
    <message>
        <source>Yes: it will overfit</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Sí: sobreajustará</translation>
    </message>
    <message>
        <source>Yes: it will become a sloping straight line</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Sí: se convertirá en una recta inclinada</translation>
    </message>
    <message>
        <source>No: the weights make up for any change of units</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>No: los pesos compensan cualquier cambio de unidades</translation>
    </message>
    <message>
        <source>Every distance is now 100 times larger, so the RBFs are far too narrow. The test error goes from {before.test_error} to {test_error}. A good γ depends on the units. This is why inputs are usually scaled to a standard range first.</source>
        <extracomment>Step 4: explanation. Keep each {name} as it is.</extracomment>
        <translation>Ahora todas las distancias son 100 veces mayores, así que las RBF resultan demasiado estrechas. El error de prueba pasa de {before.test_error} a {test_error}. Un buen γ depende de las unidades. Por eso las entradas se suelen escalar antes a un rango estándar.</translation>
    </message>
    <message>
        <source>Use enough RBFs to bring the test error below 0.0005</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Añade RBF hasta que el error de prueba baje de 0.0005</translation>
    </message>
    <message>
        <source>A sum of enough RBFs can come as close as you like to any continuous curve, even one with sharp corners. This data has no noise. Bring the test error below 0.0005.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Una suma de suficientes RBF puede acercarse tanto como quieras a cualquier curva continua, incluso a una con esquinas. Estos datos no tienen ruido. Haz que el error de prueba baje de 0.0005.</translation>
    </message>
    <message>
        <source>Add centres. Each centre has one RBF.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Añade centros. Cada centro tiene una RBF.</translation>
    </message>
    <message>
        <source>With {model.centre_count} RBFs the test error is {test_error}. But a model that can follow any curve can also follow noise.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con {model.centre_count} RBF, el error de prueba es {test_error}. Pero un modelo que puede seguir cualquier curva también puede seguir el ruido.</translation>
    </message>
    <message>
        <source>A plane cannot bend. Bring the test error below 0.04</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>Un plano no se curva. Haz que el error de prueba baje de 0.04</translation>
    </message>
    <message>
        <source>With two inputs, x₁ and x₂, the model is a surface. The features 1, x₁ and x₂ can only make a flat plane. Drag the plot to turn it. Then bring the test error below 0.04.</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Con dos entradas, x₁ y x₂, el modelo es una superficie. Las características 1, x₁ y x₂ solo pueden formar un plano. Arrastra el gráfico para girarlo. Luego haz que el error de prueba baje de 0.04.</translation>
    </message>
    <message>
        <source>Degree 2 adds x₁², x₁x₂ and x₂².</source>
        <extracomment>Step 6: hint</extracomment>
        <translation>El grado 2 añade x₁², x₁x₂ y x₂².</translation>
    </message>
    <message>
        <source>The test error fell from {before.test_error} to {test_error}. The surface is curved, but the model is still called linear, because it is a weighted sum of features.</source>
        <extracomment>Step 6: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>El error de prueba bajó de {before.test_error} a {test_error}. La superficie es curva, pero el modelo se sigue llamando lineal, porque es una suma ponderada de características.</translation>
    </message>
</context>
<context>
    <name>Lesson: Fooled by luck</name>
    <message>
        <source>Fooled by luck</source>
        <extracomment>Title</extracomment>
        <translation>La suerte engaña</translation>
    </message>
    <message>
        <source>Why the winner of a large search is often just lucky, and how pseudocounts help.</source>
        <extracomment>Summary</extracomment>
        <translation>Por qué el ganador de una gran búsqueda a menudo solo ha tenido suerte, y cómo ayudan los pseudoconteos.</translation>
    </message>
    <message>
        <source>By luck, one fair coin can seem to predict another</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Por casualidad, una moneda parece predecir otra</translation>
    </message>
    <message>
        <source>Two fair coins are each flipped 100 times. We use one coin to predict the other, the target. The bottom row marks the flips on which this guess is right. They are independent, but they rarely agree on exactly half of the flips. So one coin can seem to predict the other a little.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Se lanzan dos monedas equilibradas, 100 veces cada una. Usamos una para predecir la otra, el objetivo. La fila inferior marca los lanzamientos en los que esta predicción acierta. Son independientes, pero rara vez coinciden justo en la mitad de los lanzamientos. Así que puede parecer que una moneda predice un poco la otra.</translation>
    </message>
    <message>
        <source>How often will the best of 1,000 coins be right on new flips?</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>¿Cuánto acertará la mejor de 1000 monedas al lanzar de nuevo?</translation>
    </message>
    <message>
        <source>We tried 1,000 fair coins, each also with heads and tails reversed, and kept the one that agreed with the target most often. How often will it agree with the target on new flips?</source>
        <extracomment>Step 2: text</extracomment>
        <translation>Probamos 1000 monedas equilibradas, cada una también con sus dos caras intercambiadas, y nos quedamos con la que más veces coincidió con el objetivo. ¿Con qué frecuencia coincidirá con él en lanzamientos nuevos?</translation>
    </message>
    <message>
        <source>About as often as before</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Más o menos igual que antes</translation>
    </message>
    <message>
        <source>About 50% of the time</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>En torno al 50% de las veces</translation>
    </message>
    <message>
        <source>Much less than 50%, to balance its luck</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Mucho menos del 50%, para compensar su suerte</translation>
    </message>
    <message>
        <source>It was right on {train_accuracy} of the flips that were used to choose it, and on {test_accuracy} of the new flips. A search among many models overfits in the same way.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>Acertó en el {train_accuracy} de los lanzamientos que se usaron para elegirla, y en el {test_accuracy} de los nuevos. Una búsqueda entre muchos modelos sobreajusta de la misma manera.</translation>
    </message>
    <message>
        <source>Try more coins, until one is right on 64% of the flips</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Prueba más monedas, hasta que una acierte el 64% de las veces</translation>
    </message>
    <message>
        <source>How large must a search be to find such a lucky coin? Raise the number of candidate coins until one is right on at least 64% of the flips.</source>
        <extracomment>Step 3: text</extracomment>
        <translation>¿Cuánto hay que buscar para encontrar una moneda tan afortunada? Aumenta el número de monedas candidatas hasta que una acierte al menos en el 64% de los lanzamientos.</translation>
    </message>
    <message>
        <source>Raise the number of candidate coins until one is right on at least 64% of the flips.</source>
        <extracomment>Step 3: text on paper</extracomment>
        <translation>Aumenta el número de monedas candidatas hasta que una acierte al menos en el 64% de los lanzamientos.</translation>
    </message>
    <message>
        <source>Try a few hundred candidates, or more.</source>
        <extracomment>Step 3: hint</extracomment>
        <translation>Prueba con unos cientos de candidatas, o más.</translation>
    </message>
    <message>
        <source>The luckiest of {coins.candidates} coins is right on {train_accuracy} of these flips, but on {test_accuracy} of new flips.</source>
        <extracomment>Step 3: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>La más afortunada de {coins.candidates} monedas acierta en el {train_accuracy} de estos lanzamientos, pero en el {test_accuracy} de los nuevos.</translation>
    </message>
    <message>
        <source>What will the next ratings of the top ten restaurants be like?</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>¿Cómo serán las próximas valoraciones de los diez mejores?</translation>
    </message>
    <message>
        <source>These 200 restaurants are ranked by their mean number of stars. Many of the top ten have only one or two ratings. What will the next ratings of the top ten be like?</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Estos 200 restaurantes están ordenados por su media de estrellas. Muchos de los diez mejores solo tienen una o dos valoraciones. ¿Cómo serán las próximas valoraciones de los diez mejores?</translation>
    </message>
    <message>
        <source>Lower, and closer to the average</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Más bajas y más cercanas al promedio</translation>
    </message>
    <message>
        <source>Just as high</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Igual de altas</translation>
    </message>
    <message>
        <source>Even higher</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Aún más altas</translation>
    </message>
    <message>
        <source>The top ten had a mean of {top_so_far} stars, and their later ratings have a mean of {top_later}. The restaurants did not get worse: their first ratings were lucky. This is called regression to the mean.</source>
        <extracomment>Step 4: explanation. Keep each {name} as it is.</extracomment>
        <translation>Los diez mejores tenían una media de {top_so_far} estrellas, y sus valoraciones posteriores tienen una media de {top_later}. Los restaurantes no empeoraron: tuvieron suerte con sus primeras valoraciones. Esto se llama regresión a la media.</translation>
    </message>
    <message>
        <source>Add pretend ratings to lower the error by a third</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Añade valoraciones ficticias para reducir el error un tercio</translation>
    </message>
    <message>
        <source>Give every restaurant some pretend ratings of average stars, the line marked “prior”. Their number is called the pseudocount. They change a restaurant with few ratings a lot, and one with many ratings very little. Lower the MSE of the estimates by a third.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Da a cada restaurante algunas valoraciones ficticias con las estrellas promedio, la línea marcada «a priori». Su número se llama pseudoconteo. Cambian mucho un restaurante con pocas valoraciones, y muy poco uno con muchas. Reduce en un tercio el ECM de las estimaciones.</translation>
    </message>
    <message>
        <source>A few are enough. Too many make all restaurants look alike.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Bastan unas pocas. Con demasiadas, todos los restaurantes parecen iguales.</translation>
    </message>
    <message>
        <source>A pseudocount of {ratings.pseudocount} lowers the error from {error_of_means} to {error_of_estimates}. This is a kind of regularization.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Un pseudoconteo de {ratings.pseudocount} baja el error de {error_of_means} a {error_of_estimates}. Es una forma de regularización.</translation>
    </message>
    <message>
        <source>Without a pseudocount, an unseen word is impossible</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>Sin pseudoconteo, una palabra no vista es imposible</translation>
    </message>
    <message>
        <source>This model estimates the probability of each word by counting. A word that it never saw gets probability 0, so a new text with that word seems impossible: the logarithm of its probability, the log-likelihood, is −∞. Raise the pseudocount above 0 to repair this.</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Este modelo estima la probabilidad de cada palabra contando. Una palabra que nunca vio recibe probabilidad 0, así que un texto nuevo con esa palabra parece imposible: el logaritmo de su probabilidad, la log-verosimilitud, es −∞. Sube el pseudoconteo por encima de 0 para arreglarlo.</translation>
    </message>
</context>
<context>
    <name>Lesson: Gradient descent</name>
    <message>
        <source>Gradient descent</source>
        <extracomment>Title</extracomment>
        <translation>Descenso de gradiente</translation>
    </message>
    <message>
        <source>Find the weights in small steps that lower the loss, and learn when to stop.</source>
        <extracomment>Summary</extracomment>
        <translation>Halla los pesos con pasos pequeños que reducen la pérdida, y aprende cuándo parar.</translation>
    </message>
    <message>
        <source>Gradient descent takes small steps down the loss</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>El descenso de gradiente baja la pérdida a pasos pequeños</translation>
    </message>
    <message>
        <source>The loss is the error that a fit minimizes. Each point of the map on the left is a pair of weights, and along each ring the loss is the same. Its minimum is marked “optimum”. Gradient descent takes small steps in the direction in which the loss falls fastest. Press ▶ beside “At step”.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>La pérdida es el error que minimiza un ajuste. Cada punto del mapa de la izquierda es un par de pesos, y a lo largo de cada anillo la pérdida es la misma. Su mínimo está marcado como «óptimo». El descenso de gradiente da pasos pequeños en la dirección en que la pérdida baja más rápido. Pulsa ▶ junto a «En el paso».</translation>
    </message>
    <message>
        <source>These 14 steps have η = 0.1. What will happen with η = 0.5?</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Estos 14 pasos tienen η = 0.1. ¿Qué pasará con η = 0.5?</translation>
    </message>
    <message>
        <source>The step size, or learning rate, is called η (eta). With η = 0.1, these 14 steps make slow progress. What will happen in 14 steps with η = 0.5?</source>
        <extracomment>Step 2: text</extracomment>
        <translation>El tamaño de paso, o tasa de aprendizaje, se llama η (eta). Con η = 0.1, estos 14 pasos avanzan despacio. ¿Qué pasará en 14 pasos con η = 0.5?</translation>
    </message>
    <message>
        <source>It will reach the minimum five times sooner</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Llegará al mínimo cinco veces más rápido</translation>
    </message>
    <message>
        <source>It will circle the minimum for ever</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Dará vueltas alrededor del mínimo para siempre</translation>
    </message>
    <message>
        <source>It will move further and further away</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Se alejará cada vez más</translation>
    </message>
    <message>
        <source>The loss now ends at {train_error}. With η = 0.1 it ended at {before.train_error}. When η is above about {stable_rate}, each step jumps over the minimum and lands further away. We say that descent diverges.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>Ahora la pérdida termina en {train_error}. Con η = 0.1 terminaba en {before.train_error}. Cuando η supera aproximadamente {stable_rate}, cada paso salta por encima del mínimo y cae más lejos. Decimos que el descenso diverge.</translation>
    </message>
    <message>
        <source>Choose η so that 40 steps end within 2% of the lowest loss</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Elige η para quedar en 40 pasos a un 2% de la pérdida mínima</translation>
    </message>
    <message>
        <source>You have 40 steps. Choose η so that the training loss ends within 2% of the lowest possible loss.</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Tienes 40 pasos. Elige η de modo que la pérdida de entrenamiento termine a menos de un 2% de la mínima posible.</translation>
    </message>
    <message>
        <source>Raise η, but not so far that descent diverges.</source>
        <extracomment>Step 3: hint</extracomment>
        <translation>Sube η, pero no tanto que el descenso diverja.</translation>
    </message>
    <message>
        <source>With η = {descent.rate} the loss ends at {train_error}, and the lowest possible is {lowest_loss}. Descent diverges above about η = {stable_rate}.</source>
        <extracomment>Step 3: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con η = {descent.rate}, la pérdida termina en {train_error}, y la mínima posible es {lowest_loss}. El descenso diverge por encima de aproximadamente η = {stable_rate}.</translation>
    </message>
    <message>
        <source>Steps on a few examples come close with less work</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Los pasos con pocos ejemplos se acercan con menos trabajo</translation>
    </message>
    <message>
        <source>So far each step has used all the training examples: the full batch. A step can also use a small batch (batched), the next example (incremental), or a random one (stochastic). Such steps are less accurate, but each takes less work. So these methods come close to the minimum after looking at far fewer examples.</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Hasta ahora, cada paso ha usado todos los ejemplos de entrenamiento: el lote completo. Un paso también puede usar un lote pequeño (por lotes), el ejemplo siguiente (incremental) o uno al azar (estocástico). Esos pasos son menos precisos, pero cada uno da menos trabajo. Así, estos métodos se acercan al mínimo después de ver muchos menos ejemplos.</translation>
    </message>
    <message>
        <source>After 30 steps, we take 10,000. What will the test loss be?</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>De 30 pasos a 10&#xa0;000: ¿cómo será la pérdida de prueba?</translation>
    </message>
    <message>
        <source>This model of degree 16 is fitted to only 20 points, and descent has taken 30 steps. The training loss will go on falling. What will the test loss be after 10,000 steps?</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Este modelo de grado 16 se ajusta a solo 20 puntos, y el descenso ha dado 30 pasos. La pérdida de entrenamiento seguirá bajando. ¿Cómo será la pérdida de prueba después de 10&#xa0;000 pasos?</translation>
    </message>
    <message>
        <source>Higher than now</source>
        <extracomment>Step 5: an answer to choose</extracomment>
        <translation>Mayor que ahora</translation>
    </message>
    <message>
        <source>The same as now</source>
        <extracomment>Step 5: an answer to choose</extracomment>
        <translation>Igual que ahora</translation>
    </message>
    <message>
        <source>Lower than now</source>
        <extracomment>Step 5: an answer to choose</extracomment>
        <translation>Menor que ahora</translation>
    </message>
    <message>
        <source>The training loss fell from {before.train_error} to {train_error}, but the test loss rose from {before.test_error} to {test_error}. Here descent learns the broad shape first, and the noise later.</source>
        <extracomment>Step 5: explanation. Keep each {name} as it is.</extracomment>
        <translation>La pérdida de entrenamiento bajó de {before.train_error} a {train_error}, pero la de prueba subió de {before.test_error} a {test_error}. Aquí el descenso aprende primero la forma general, y después el ruido.</translation>
    </message>
    <message>
        <source>Stop where the test loss is below two thirds of its final value</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>Detente con menos de dos tercios de la pérdida de prueba final</translation>
    </message>
    <message>
        <source>So stopping early can prevent overfitting. Go back to a step where the test loss is less than two thirds of its final value.</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Así que parar pronto puede evitar el sobreajuste. Vuelve a un paso en el que la pérdida de prueba sea menor que dos tercios de su valor final.</translation>
    </message>
    <message>
        <source>In Fitlab, move through the 10,000 steps, and find the step with the lowest test loss.</source>
        <extracomment>Step 6: text on paper</extracomment>
        <translation>En Fitlab, recorre los 10&#xa0;000 pasos y busca el que tiene la menor pérdida de prueba.</translation>
    </message>
    <message>
        <source>Drag the upright marker to the lowest point of the test curve.</source>
        <extracomment>Step 6: hint</extracomment>
        <translation>Arrastra el marcador vertical hasta el punto más bajo de la curva de prueba.</translation>
    </message>
    <message>
        <source>At step {descent.step} the test loss is {test_error}, and at the end it is {before.test_error}. With real data, you would choose the step by the validation error.</source>
        <extracomment>Step 6: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>En el paso {descent.step}, la pérdida de prueba es {test_error}, y al final es {before.test_error}. Con datos reales, elegirías el paso por el error de validación.</translation>
    </message>
</context>
<context>
    <name>Lesson: Honest splits</name>
    <message>
        <source>Honest splits</source>
        <extracomment>Title</extracomment>
        <translation>Divisiones honestas</translation>
    </message>
    <message>
        <source>Hold out rows in the way that the model will be used: later times, or new people.</source>
        <extracomment>Summary</extracomment>
        <translation>Reserva las filas según cómo se usará el modelo: con fechas posteriores o con personas nuevas.</translation>
    </message>
    <message>
        <source>These are eight years of simulated monthly sales. Three months in ten are held out at random, and a polynomial of degree 9 is fitted to the others. The test error is almost as low as the training error.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Estos son ocho años de ventas mensuales simuladas. Se reservan al azar tres de cada diez meses, y se ajusta un polinomio de grado 9 a los demás. El error de prueba es casi tan bajo como el de entrenamiento.</translation>
    </message>
    <message>
        <source>Hold out the last months instead. What is the test error?</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Reserva ahora los últimos meses. ¿Y el error de prueba?</translation>
    </message>
    <message>
        <source>The shop wants to forecast its sales. So hold out the last months instead, as many as before, and fit the same model to the earlier ones. What happens to the test error?</source>
        <extracomment>Step 2: text</extracomment>
        <translation>La tienda quiere pronosticar sus ventas. Así que reserva ahora los últimos meses, tantos como antes, y ajusta el mismo modelo a los anteriores. ¿Qué pasa con el error de prueba?</translation>
    </message>
    <message>
        <source>It stays about the same</source>
        <extracomment>Step 2: an answer to choose
----------
Step 5: an answer to choose</extracomment>
        <translation>Se queda más o menos igual</translation>
    </message>
    <message>
        <source>It roughly doubles</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Se duplica, más o menos</translation>
    </message>
    <message>
        <source>It grows more than a hundred times</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Se multiplica por más de cien</translation>
    </message>
    <message>
        <source>It rises from {before.test_error} to {test_error}. A random test month lies between training months, so the fit only had to fill a gap. A forecast has training months on one side only. The random split let the future leak into the training set.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>Sube de {before.test_error} a {test_error}. Un mes de prueba tomado al azar queda entre meses de entrenamiento, así que el ajuste solo tenía que rellenar un hueco. Un pronóstico tiene meses de entrenamiento a un solo lado. La división al azar dejó que el futuro se filtrara en el conjunto de entrenamiento.</translation>
    </message>
    <message>
        <source>Sixteen simulated patients had their blood pressure measured six times each. Each cluster of points is one patient. The test rows are drawn at random, and narrow RBFs predict them closely.</source>
        <extracomment>Step 4: text</extracomment>
        <translation>A dieciséis pacientes simulados se les midió la presión arterial seis veces. Cada grupo de puntos es un paciente. Las filas de prueba se toman al azar, y unas RBF estrechas las predicen muy bien.</translation>
    </message>
    <message>
        <source>Hold out whole patients instead. What is the test error?</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Reserva ahora pacientes enteros. ¿Y el error de prueba?</translation>
    </message>
    <message>
        <source>A doctor wants to predict the blood pressure of new patients. So hold out whole patients instead, with about as many rows as before. What happens to the test error?</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Una médica quiere predecir la presión arterial de pacientes nuevos. Así que reserva ahora pacientes enteros, con más o menos tantas filas como antes. ¿Qué pasa con el error de prueba?</translation>
    </message>
    <message>
        <source>It falls</source>
        <extracomment>Step 5: an answer to choose</extracomment>
        <translation>Baja</translation>
    </message>
    <message>
        <source>It grows more than ten times</source>
        <extracomment>Step 5: an answer to choose</extracomment>
        <translation>Se multiplica por más de diez</translation>
    </message>
    <message>
        <source>It rises from {before.test_error} to {test_error}. Before, the fit had seen other rows of the same patients, and had learned each one’s own level. That tells it nothing about a new patient.</source>
        <extracomment>Step 5: explanation. Keep each {name} as it is.</extracomment>
        <translation>Sube de {before.test_error} a {test_error}. Antes, el ajuste había visto otras filas de los mismos pacientes y había aprendido el nivel de cada uno. Eso no le dice nada sobre un paciente nuevo.</translation>
    </message>
    <message>
        <source>With whole patients in each fold, which degree wins?</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>Con pacientes enteros en cada pliegue, ¿qué grado gana?</translation>
    </message>
    <message>
        <source>Simulated sales: with random test months, the error is low</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Ventas simuladas: con meses de prueba al azar, el error es bajo</translation>
    </message>
    <message>
        <source>Validate on later months instead. Which degree wins?</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Valida ahora con meses posteriores. ¿Qué grado gana?</translation>
    </message>
    <message>
        <source>With random folds, degree 9 has the lowest validation error. Now let each fold be a stretch of time, predicted by a fit to the months before it. Which degree will have the lowest validation error?</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Con pliegues al azar, el grado 9 tiene el menor error de validación. Ahora cada pliegue será un periodo de tiempo, que se predice con un ajuste a los meses anteriores. ¿Qué grado tendrá el menor error de validación?</translation>
    </message>
    <message>
        <source>Degree 1 or 2</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>El grado 1 o el 2</translation>
    </message>
    <message>
        <source>A degree from 3 to 8</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Un grado de 3 a 8</translation>
    </message>
    <message>
        <source>Still degree 9</source>
        <extracomment>Step 3: an answer to choose
----------
Step 6: an answer to choose</extracomment>
        <translation>De nuevo el grado 9</translation>
    </message>
    <message>
        <source>Simulated patients: six rows each, and random test rows</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Pacientes simulados: seis filas cada uno, y prueba al azar</translation>
    </message>
    <message>
        <source>Now polynomials are fitted to the patients. With random folds, degree 9 has the lowest validation error. Which degree will have the lowest when each fold holds whole patients?</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Ahora se ajustan polinomios a los pacientes. Con pliegues al azar, el grado 9 tiene el menor error de validación. ¿Qué grado tendrá el menor cuando cada pliegue contenga pacientes enteros?</translation>
    </message>
    <message>
        <source>Degree 0, a constant</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>El grado 0, una constante</translation>
    </message>
    <message>
        <source>Degree 1, a line</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>El grado 1, una recta</translation>
    </message>
    <message>
        <source>Degree {best} wins. The rise with age holds for new patients too, but the bends belong to these patients alone. Before you split any table, ask what will be new when the model is used: a later time, or another person.</source>
        <extracomment>Step 6: explanation. Keep each {name} as it is.</extracomment>
        <translation>Gana el grado {best}. La subida con la edad vale también para pacientes nuevos, pero las ondulaciones son solo de estos pacientes. Antes de dividir una tabla, pregúntate qué será nuevo cuando se use el modelo: una fecha posterior u otra persona.</translation>
    </message>
    <message>
        <source>Degree {best} wins, and the validation error of degree 9 rises from {before.validation_error} to {validation_error}. The bends of degree 9 describe the past, but they do not continue. So a leak gives too low an error, and it also picks the wrong model.</source>
        <extracomment>Step 3: explanation. Keep each {name} as it is.</extracomment>
        <translation>Gana el grado {best}, y el error de validación del grado 9 sube de {before.validation_error} a {validation_error}. Las ondulaciones del grado 9 describen el pasado, pero no continúan. Así que una filtración de datos da un error demasiado bajo y, además, elige el modelo equivocado.</translation>
    </message>
</context>
<context>
    <name>Lesson: How sure is the model?</name>
    <message>
        <source>How sure is the model?</source>
        <extracomment>Title</extracomment>
        <translation>¿Cuánta certeza tiene el modelo?</translation>
    </message>
    <message>
        <source>Intervals for a prediction, what they assume, and the Bayesian way to be unsure.</source>
        <extracomment>Summary</extracomment>
        <translation>Los intervalos de una predicción, lo que suponen y la forma bayesiana de dudar.</translation>
    </message>
    <message>
        <source>One band is for the mean of y, and the other for a new point</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Una banda es para la media de y; la otra, para un punto nuevo</translation>
    </message>
    <message>
        <source>Another sample would give another line. The narrow confidence band shows where the mean of y may be. The wide prediction band shows where one new point may fall. At one x, the two bands are called the confidence interval and the prediction interval. Drag the diamond to read them at another x.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Otra muestra daría otra recta. La banda de confianza, estrecha, muestra dónde puede estar la media de y. La banda de predicción, ancha, muestra dónde puede caer un punto nuevo. En un valor de x, las dos bandas se llaman intervalo de confianza e intervalo de predicción. Arrastra el rombo para leerlos en otro x.</translation>
    </message>
    <message>
        <source>With 100 times the data, what happens to the two intervals?</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Con 100 veces más datos, ¿qué pasa con los dos intervalos?</translation>
    </message>
    <message>
        <source>Suppose that we collect 100 times as much data. What will happen to the two intervals?</source>
        <extracomment>Step 2: text</extracomment>
        <translation>Supón que tomamos 100 veces más datos. ¿Qué pasará con los dos intervalos?</translation>
    </message>
    <message>
        <source>Both will shrink almost to nothing</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Los dos se reducirán a casi nada</translation>
    </message>
    <message>
        <source>Only the confidence interval will</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Solo se reducirá así el intervalo de confianza</translation>
    </message>
    <message>
        <source>Neither will change much</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Ninguno cambiará mucho</translation>
    </message>
    <message>
        <source>The confidence interval shrinks from ±{before.confidence_width} to ±{confidence_width}. The prediction interval is still ±{band_width}, because a new point always brings its own noise.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>El intervalo de confianza se reduce de ±{before.confidence_width} a ±{confidence_width}. El intervalo de predicción sigue siendo de ±{band_width}, porque un punto nuevo siempre trae su propio ruido.</translation>
    </message>
    <message>
        <source>From x = 0.5 to x = 2, what happens to the confidence interval?</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>De x = 0.5 a x = 2, ¿qué pasa con el intervalo de confianza?</translation>
    </message>
    <message>
        <source>This cubic was fitted to inputs from −1 to 1. We now ask it about x = 2, in the place of x = 0.5. What will happen to its confidence interval?</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Esta cúbica se ajustó a entradas de −1 a 1. Ahora le preguntamos por x = 2, en lugar de x = 0.5. ¿Qué pasará con su intervalo de confianza?</translation>
    </message>
    <message>
        <source>It will stay about the same</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Se quedará más o menos igual</translation>
    </message>
    <message>
        <source>It will be about twice as wide</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Será más o menos el doble de ancho</translation>
    </message>
    <message>
        <source>It will be more than ten times as wide</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Será más de diez veces más ancho</translation>
    </message>
    <message>
        <source>It grows from ±{before.confidence_width} to ±{confidence_width}. Even this assumes that a cubic is still the right model out there, and the data cannot check that.</source>
        <extracomment>Step 3: explanation. Keep each {name} as it is.</extracomment>
        <translation>Crece de ±{before.confidence_width} a ±{confidence_width}. E incluso esto supone que una cúbica sigue siendo el modelo correcto tan lejos, algo que los datos no pueden comprobar.</translation>
    </message>
    <message>
        <source>Each point turns the prior into a narrower posterior</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Cada punto da una distribución a posteriori más estrecha</translation>
    </message>
    <message>
        <source>The Bayesian way starts with a prior: a belief about the weights before any data. On the three maps, a stronger colour is a more probable pair of weights. Each point multiplies the belief by its likelihood: how probable the point is under each pair. The new belief is called the posterior. Raise “Points seen”, and watch the lines that are drawn from it come together.</source>
        <extracomment>Step 4: text</extracomment>
        <translation>El enfoque bayesiano parte de una distribución a priori: una creencia sobre los pesos antes de ver datos. En los tres mapas, un color más intenso indica un par de pesos más probable. Cada punto multiplica la creencia por su verosimilitud: lo probable que es el punto con cada par. La nueva creencia se llama distribución a posteriori. Sube «Puntos vistos» y observa cómo se juntan las rectas extraídas de ella.</translation>
    </message>
    <message>
        <source>Show more points, until the band is within 0.7 everywhere</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Muestra más puntos, hasta que toda la banda baje de ±0.7</translation>
    </message>
    <message>
        <source>This model is a sum of RBFs. Its band is narrow near the points that it has seen, and wide elsewhere. Show it more points, until the band is narrow everywhere: less than 0.7 above and below the curve.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Este modelo es una suma de RBF. Su banda es estrecha cerca de los puntos que ha visto, y ancha en el resto. Muéstrale más puntos, hasta que la banda sea estrecha en todas partes: menos de 0.7 por encima y por debajo de la curva.</translation>
    </message>
    <message>
        <source>Raise “Points seen”. The widest part is the largest gap between points.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Sube «Puntos vistos». La parte más ancha está en el mayor hueco entre puntos.</translation>
    </message>
    <message>
        <source>The band now reaches at most {band_width} to each side. It cannot shrink to nothing, because it also holds the noise.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Ahora la banda llega como máximo a {band_width} a cada lado. No puede reducirse a nada, porque también incluye el ruido.</translation>
    </message>
    <message>
        <source>Does the evidence always rise with the degree?</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>¿La evidencia sube siempre con el grado?</translation>
    </message>
    <message>
        <source>The evidence is how probable the training points are under a model, averaged over its prior. Training error always falls as the degree rises. Does the evidence always rise?</source>
        <extracomment>Step 6: text</extracomment>
        <translation>La evidencia es la probabilidad de los puntos de entrenamiento según un modelo, promediada sobre su distribución a priori. El error de entrenamiento siempre baja al subir el grado. ¿La evidencia sube siempre?</translation>
    </message>
    <message>
        <source>Yes, a higher degree can do all that a lower one can</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>Sí, un grado mayor puede hacer todo lo que hace uno menor</translation>
    </message>
    <message>
        <source>No, it has a peak</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>No, tiene un máximo</translation>
    </message>
    <message>
        <source>Among degrees 0 to 12, the evidence is highest at degree {best}. A very flexible model spreads its probability over many data sets that did not happen.</source>
        <extracomment>Step 6: explanation. Keep each {name} as it is.</extracomment>
        <translation>Entre los grados 0 y 12, la evidencia es máxima en el grado {best}. Un modelo muy flexible reparte su probabilidad entre muchos conjuntos de datos que no ocurrieron.</translation>
    </message>
    <message>
        <source>The evidence chooses a model without held-out data</source>
        <extracomment>Step 7: headline of its slide</extracomment>
        <translation>La evidencia elige un modelo sin datos reservados</translation>
    </message>
    <message>
        <source>Here is the logarithm of the evidence for each degree. Its highest point chooses a model without any held-out data. Drag the marker to compare the fits.</source>
        <extracomment>Step 7: text</extracomment>
        <translation>Este es el logaritmo de la evidencia de cada grado. Su punto más alto elige un modelo sin reservar ningún dato. Arrastra el marcador para comparar los ajustes.</translation>
    </message>
    <message>
        <source>In Fitlab, look at the evidence for each degree. Drag the marker to compare the fits.</source>
        <extracomment>Step 7: text on paper</extracomment>
        <translation>En Fitlab, mira la evidencia de cada grado. Arrastra el marcador para comparar los ajustes.</translation>
    </message>
</context>
<context>
    <name>Lesson: Least squares by hand</name>
    <message>
        <source>Least squares by hand</source>
        <extracomment>Title</extracomment>
        <translation>Mínimos cuadrados a mano</translation>
    </message>
    <message>
        <source>Build the normal equations for five points, solve them, and check what is left over.</source>
        <extracomment>Summary</extracomment>
        <translation>Plantea las ecuaciones normales de cinco puntos, resuélvelas y revisa lo que queda sin explicar.</translation>
    </message>
    <message>
        <source>The design matrix Φ has a row for each point</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>La matriz de diseño Φ tiene una fila por cada punto</translation>
    </message>
    <message>
        <source>We fit the line ŷ = w₀ + w₁x to five points. The design matrix Φ has a row for each point. Its first column is all 1, for the intercept, and its second column is x. Hover over a row to find its point.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Ajustamos la recta ŷ = w₀ + w₁x a cinco puntos. La matriz de diseño Φ tiene una fila por cada punto. Su primera columna es toda de unos, para el intercepto, y la segunda es x. Señala una fila para encontrar su punto.</translation>
    </message>
    <message>
        <source>5w₀ + 10w₁ = 15 and 10w₀ + 30w₁ = 38. What is the slope w₁?</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>5w₀ + 10w₁ = 15 y 10w₀ + 30w₁ = 38. ¿Cuánto vale w₁?</translation>
    </message>
    <message>
        <source>The last point has moved down to y = 4. Multiply the columns of Φ and y in pairs, and add up. This gives two equations:
5w₀ + 10w₁ = 15
10w₀ + 30w₁ = 38
Solve them on paper. What is the new slope w₁?</source>
        <extracomment>Step 2: text</extracomment>
        <translation>El último punto ha bajado a y = 4. Multiplica por parejas las columnas de Φ e y, y suma. Salen dos ecuaciones:
5w₀ + 10w₁ = 15
10w₀ + 30w₁ = 38
Resuélvelas en papel. ¿Cuánto vale la nueva pendiente w₁?</translation>
    </message>
    <message>
        <source>Subtract twice the first equation from the second, and you get 10w₁ = 8. The first equation then gives the intercept, {intercept}.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>Resta a la segunda ecuación el doble de la primera, y obtienes 10w₁ = 8. Después, la primera ecuación da el intercepto, {intercept}.</translation>
    </message>
    <message>
        <source>The normal equations ΦᵀΦw = Φᵀy give the weights</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Las ecuaciones normales ΦᵀΦw = Φᵀy dan los pesos</translation>
    </message>
    <message>
        <source>Those two equations are the normal equations, ΦᵀΦw = Φᵀy. Here Φᵀ is Φ with its rows and columns swapped. Drag a point up or down: Φᵀy and w change, but ΦᵀΦ does not, because it depends only on x. Now raise the degree to 2, and see a third equation appear.</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Esas dos ecuaciones son las ecuaciones normales, ΦᵀΦw = Φᵀy. Aquí Φᵀ es Φ con las filas y las columnas intercambiadas. Sube o baja un punto: Φᵀy y w cambian, pero ΦᵀΦ no, porque solo depende de x. Ahora sube el grado a 2 y verás aparecer una tercera ecuación.</translation>
    </message>
    <message>
        <source>With ridge, 5w₀ + 10w₁ = 15 and 10w₀ + 40w₁ = 38. What is w₁?</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Con ridge, 5w₀ + 10w₁ = 15 y 10w₀ + 40w₁ = 38. ¿Cuánto vale w₁?</translation>
    </message>
    <message>
        <source>Ridge adds λ to the diagonal of ΦᵀΦ, except for the intercept. With λ = 10, the 30 becomes 40, and the equations of the line become:
5w₀ + 10w₁ = 15
10w₀ + 40w₁ = 38
What is the slope w₁ now?</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Ridge suma λ a la diagonal de ΦᵀΦ, salvo en el intercepto. Con λ = 10, el 30 se convierte en 40, y las ecuaciones de la recta quedan así:
5w₀ + 10w₁ = 15
10w₀ + 40w₁ = 38
¿Cuánto vale ahora la pendiente w₁?</translation>
    </message>
    <message>
        <source>Now 20w₁ = 8, so the slope falls from {before.slope} to {slope}. Ridge makes a weight smaller, but does not set it to 0.</source>
        <extracomment>Step 4: explanation. Keep each {name} as it is.</extracomment>
        <translation>Ahora 20w₁ = 8, así que la pendiente baja de {before.slope} a {slope}. Ridge reduce un peso, pero no lo deja en 0.</translation>
    </message>
    <message>
        <source>Remove the residuals’ arch: bring the training error below 0.02</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Quita el arco: haz que el error de entrenamiento baje de 0.02</translation>
    </message>
    <message>
        <source>A residual is the gap between a point and the fit. Here the residuals of a line form an arch, so the line misses a pattern. Two more scores come from the residuals: R² is the share of the variation in y that the fit explains, and the residual standard error estimates the size of the noise. Find a degree that brings the training error below 0.02, and watch the arch disappear.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Un residuo es la diferencia entre un punto y el ajuste. Aquí los residuos de una recta forman un arco, así que la recta no capta un patrón. De los residuos salen otros dos resultados: R² es la proporción de la variación de y que explica el ajuste, y el error estándar residual estima el tamaño del ruido. Busca un grado que deje el error de entrenamiento por debajo de 0.02 y observa cómo desaparece el arco.</translation>
    </message>
    <message>
        <source>An arch has the shape of a parabola.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Un arco tiene forma de parábola.</translation>
    </message>
    <message>
        <source>With degree {model.degree} the training error is {train_error}, and no arch is left.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con grado {model.degree}, el error de entrenamiento es {train_error}, y ya no queda ningún arco.</translation>
    </message>
    <message>
        <source>Where would a wrong y move the line more?</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>¿Dónde movería más la recta un valor de y equivocado?</translation>
    </message>
    <message>
        <source>Suppose that the y of one of these points was measured wrongly. Where would that mistake move the line more?</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Supón que la y de uno de estos puntos se midió mal. ¿Dónde movería más la recta ese error?</translation>
    </message>
    <message>
        <source>At a point in the middle</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>En un punto del centro</translation>
    </message>
    <message>
        <source>At the point far from the others</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>En el punto alejado de los demás</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>Da igual</translation>
    </message>
    <message>
        <source>Here is the same mistake, made in both places. If a point moves by 1, the line moves there by that point’s leverage. The far point has leverage {leverage}. That is {outlier_effect} times as much as in the middle of the others.</source>
        <extracomment>Step 6: explanation. Keep each {name} as it is.</extracomment>
        <translation>Aquí tienes el mismo error, cometido en los dos lugares. Si un punto se mueve 1, la recta se mueve ahí tanto como el apalancamiento de ese punto. El punto lejano tiene un apalancamiento de {leverage}. Es {outlier_effect} veces el de un punto situado en medio de los demás.</translation>
    </message>
    <message>
        <source>A point far from the others in x has high leverage</source>
        <extracomment>Step 7: headline of its slide</extracomment>
        <translation>Un punto alejado de los demás en x tiene mucho apalancamiento</translation>
    </message>
    <message>
        <source>This plot shows the leverage of each point. It depends only on x, and for a line it grows with the distance from the mean of x. Raise the degree: the leverage of the far point comes close to 1, so a fit would pass through it, right or wrong. So check the points with high leverage before you trust a fit.</source>
        <extracomment>Step 7: text</extracomment>
        <translation>Este gráfico muestra el apalancamiento de cada punto. Solo depende de x y, en una recta, crece con la distancia a la media de x. Sube el grado: el apalancamiento del punto lejano se acerca a 1, así que el ajuste pasaría por él, sea correcto o no. Por eso, revisa los puntos con mucho apalancamiento antes de confiar en un ajuste.</translation>
    </message>
    <message>
        <source>In Fitlab, look at the leverage of each point. How does it depend on x, and on the degree?</source>
        <extracomment>Step 7: text on paper</extracomment>
        <translation>En Fitlab, mira el apalancamiento de cada punto. ¿Cómo depende de x y del grado?</translation>
    </message>
</context>
<context>
    <name>Lesson: Many inputs</name>
    <message>
        <source>Many inputs</source>
        <extracomment>Title</extracomment>
        <translation>Muchas entradas</translation>
    </message>
    <message>
        <source>Useless inputs do harm, and distances behave strangely in many dimensions.</source>
        <extracomment>Summary</extracomment>
        <translation>Las entradas inútiles hacen daño, y las distancias se comportan de forma extraña en muchas dimensiones.</translation>
    </message>
    <message>
        <source>Of 100 inputs, only the first one matters</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>De 100 entradas, solo importa la primera</translation>
    </message>
    <message>
        <source>There are 100 training examples, and each has 100 inputs. Only the first input matters: y = x₁ + noise. This model uses only that input, and gives it a weight near 1. The plot has room for the weights of all the inputs.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Hay 100 ejemplos de entrenamiento, cada uno con 100 entradas. Solo importa la primera: y = x₁ + ruido. Este modelo usa solo esa entrada, y le da un peso cercano a 1. En el gráfico caben los pesos de todas las entradas.</translation>
    </message>
    <message>
        <source>We add 94 useless inputs. What weights will they get?</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Añadimos 94 entradas inútiles. ¿Qué pesos recibirán?</translation>
    </message>
    <message>
        <source>Now give the model 94 of the useless inputs as well. The fit chooses the weights with the lowest training error. What weights will the useless inputs get?</source>
        <extracomment>Step 2: text</extracomment>
        <translation>Ahora dale también al modelo 94 de las entradas inútiles. El ajuste elige los pesos con el menor error de entrenamiento. ¿Qué pesos recibirán las entradas inútiles?</translation>
    </message>
    <message>
        <source>Exactly 0</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Exactamente 0</translation>
    </message>
    <message>
        <source>Too small to matter</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Tan pequeños que no importan</translation>
    </message>
    <message>
        <source>Large enough to do harm</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Tan grandes que hacen daño</translation>
    </message>
    <message>
        <source>All {non_zero} weights are non-zero, and the test error rose from {before.test_error} to {test_error}. By chance, each useless input matches a little of the noise.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>Los {non_zero} pesos son distintos de cero, y el error de prueba subió de {before.test_error} a {test_error}. Por azar, cada entrada inútil encaja con un poco del ruido.</translation>
    </message>
    <message>
        <source>Keep all 95 inputs, and bring the test error below 0.06</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Con las 95 entradas, haz que el error de prueba baje de 0.06</translation>
    </message>
    <message>
        <source>Each added input lowers the training error, even when it raises the test error. Keep all 95 inputs, and use a penalty to bring the test error below 0.06.</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Cada entrada que se añade baja el error de entrenamiento, aunque suba el error de prueba. Conserva las 95 entradas y usa una penalización para que el error de prueba baje de 0.06.</translation>
    </message>
    <message>
        <source>Keep all 95 inputs. Choose a penalty, and bring the test error below 0.06.</source>
        <extracomment>Step 3: text on paper</extracomment>
        <translation>Conserva las 95 entradas. Elige una penalización y haz que el error de prueba baje de 0.06.</translation>
    </message>
    <message>
        <source>The lasso sets weights to exactly 0. Choose it, and then raise λ.</source>
        <extracomment>Step 3: hint</extracomment>
        <translation>El lasso deja pesos exactamente en 0. Elígelo y luego sube λ.</translation>
    </message>
    <message>
        <source>The number of non-zero weights is now {non_zero}, and the test error is {test_error}. With real data, you would choose λ by validation.</source>
        <extracomment>Step 3: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Ahora el número de pesos no nulos es {non_zero}, y el error de prueba es {test_error}. Con datos reales, elegirías λ por validación.</translation>
    </message>
    <message>
        <source>A circle fills 79% of its square. And a ball in 20 dimensions?</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Un círculo ocupa el 79% de su cuadrado. ¿Y en 20 dimensiones?</translation>
    </message>
    <message>
        <source>Each input is one dimension. In 2 dimensions, a circle fills 79% of the square around it. In 3, a ball fills 52% of the cube around it. The plots test this with random points: the coloured ones lie inside. How much of the cube does a ball fill in 20 dimensions?</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Cada entrada es una dimensión. En 2 dimensiones, un círculo ocupa el 79% del cuadrado que lo rodea. En 3, una bola ocupa el 52% del cubo que la rodea. Los gráficos lo comprueban con puntos aleatorios: los de color están dentro. ¿Qué parte del cubo ocupa una bola en 20 dimensiones?</translation>
    </message>
    <message>
        <source>About half</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Más o menos la mitad</translation>
    </message>
    <message>
        <source>About 1%</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>En torno al 1%</translation>
    </message>
    <message>
        <source>Less than a millionth</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Menos de una millonésima</translation>
    </message>
    <message>
        <source>The ball’s share of the cube is {ball_fraction}. Almost all of the volume is far from the centre. In the same way, almost no point has a close neighbour.</source>
        <extracomment>Step 4: explanation. Keep each {name} as it is.</extracomment>
        <translation>La parte del cubo que ocupa la bola es {ball_fraction}. Casi todo el volumen está lejos del centro. Del mismo modo, casi ningún punto tiene un vecino cercano.</translation>
    </message>
    <message>
        <source>Add dimensions until the distances vary by less than 10%</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Añade dimensiones hasta que las distancias varíen menos del 10%</translation>
    </message>
    <message>
        <source>An RBF is useful only if some points are near its centre and others are far. Raise the number of dimensions until the distances between points vary by less than 10%. Watch how few values of γ still give a low error.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Una RBF solo es útil si algunos puntos están cerca de su centro y otros, lejos. Aumenta el número de dimensiones hasta que las distancias entre los puntos varíen menos del 10%. Observa qué pocos valores de γ siguen dando un error bajo.</translation>
    </message>
    <message>
        <source>You need about 40 dimensions, or more.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Necesitas unas 40 dimensiones, o más.</translation>
    </message>
    <message>
        <source>In {dimensions.count} dimensions, the distances vary by only {distance_spread}. So an RBF has almost the same value at all the other points.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>En {dimensions.count} dimensiones, las distancias solo varían en un {distance_spread}. Así que una RBF vale casi lo mismo en todos los demás puntos.</translation>
    </message>
    <message>
        <source>Degree 5 in 2 inputs has 21 weights. How many in 30 inputs?</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>El grado 5 con 2 entradas tiene 21 pesos. ¿Y con 30 entradas?</translation>
    </message>
    <message>
        <source>Polynomials have a problem too. The solid curve counts their weights, with D inputs and degree d. With 2 inputs, a polynomial of degree 5 has 21 weights, including the intercept. How many does it have with 30 inputs?</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Los polinomios también tienen un problema. La curva continua cuenta sus pesos, con D entradas y grado d. Con 2 entradas, un polinomio de grado 5 tiene 21 pesos, incluido el intercepto. ¿Cuántos tiene con 30 entradas?</translation>
    </message>
    <message>
        <source>About 300</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>Unos 300</translation>
    </message>
    <message>
        <source>About 5,000</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>Unos 5000</translation>
    </message>
    <message>
        <source>Over 300,000</source>
        <extracomment>Step 6: an answer to choose</extracomment>
        <translation>Más de 300&#xa0;000</translation>
    </message>
    <message>
        <source>It has {terms} weights. Without a penalty, you need at least that many examples to determine them.</source>
        <extracomment>Step 6: explanation. Keep each {name} as it is.</extracomment>
        <translation>Tiene {terms} pesos. Sin penalización, necesitas al menos otros tantos ejemplos para determinarlos.</translation>
    </message>
</context>
<context>
    <name>Lesson: Overfitting</name>
    <message>
        <source>Overfitting</source>
        <extracomment>Title</extracomment>
        <translation>Sobreajuste</translation>
    </message>
    <message>
        <source>Why a model that matches its data perfectly can be useless.</source>
        <extracomment>Summary</extracomment>
        <translation>Por qué un modelo que reproduce sus datos a la perfección puede ser inútil.</translation>
    </message>
    <message>
        <source>A straight line cannot bend: it underfits</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Una recta no puede curvarse: subajusta</translation>
    </message>
    <message>
        <source>The dots are 15 training points. Each is a value of the dashed curve, the truth, plus random noise. A model sees only the dots. This model is a straight line, so it cannot follow their curve: it underfits. The gaps between the dots and the line are called residuals. Drag a dot, and watch the line move.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Los círculos son 15 puntos de entrenamiento. Cada uno es un valor de la curva discontinua, la verdad, más un ruido aleatorio. Un modelo solo ve los puntos. Este modelo es una recta, así que no puede seguir su curva: subajusta. Las diferencias entre los puntos y la recta se llaman residuos. Arrastra un punto y observa cómo se mueve la recta.</translation>
    </message>
    <message>
        <source>Raise the degree until the training error is below 0.06</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Sube el grado hasta que el error de entrenamiento baje de 0.06</translation>
    </message>
    <message>
        <source>The model is a polynomial, and its degree is its highest power of x. The training error is the mean squared error (MSE): the mean of the squared residuals. Raise the degree until the training error is below 0.06.</source>
        <extracomment>Step 2: text</extracomment>
        <translation>El modelo es un polinomio, y su grado es su mayor potencia de x. El error de entrenamiento es el error cuadrático medio (ECM): la media de los residuos al cuadrado. Sube el grado hasta que el error de entrenamiento baje de 0.06.</translation>
    </message>
    <message>
        <source>Degree 2 adds x², which lets the curve bend once.</source>
        <extracomment>Step 2: hint</extracomment>
        <translation>El grado 2 añade x², que permite que la curva se doble una vez.</translation>
    </message>
    <message>
        <source>Degree {model.degree} lowers the training error from {before.train_error} to {train_error}. Each degree adds one weight, which is a number that the fit can adjust.</source>
        <extracomment>Step 2: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>El grado {model.degree} baja el error de entrenamiento de {before.train_error} a {train_error}. Cada grado añade un peso, que es un número que el ajuste puede elegir.</translation>
    </message>
    <message>
        <source>Which predicts new points better: degree 2 or degree 14?</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>¿Cuál predice mejor los puntos nuevos: el grado 2 o el 14?</translation>
    </message>
    <message>
        <source>This is degree 2. Degree 14 has 15 weights, one for each dot, so it can pass through every dot. The error on new points from the same source is called the test error. Which of the two degrees will predict new points better?</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Este es el grado 2. El grado 14 tiene 15 pesos, uno por punto, así que puede pasar por todos. El error en puntos nuevos del mismo origen se llama error de prueba. ¿Cuál de los dos grados predecirá mejor los puntos nuevos?</translation>
    </message>
    <message>
        <source>Degree 14, because its training error is 0</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>El grado 14, porque su error de entrenamiento es 0</translation>
    </message>
    <message>
        <source>Degree 2</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>El grado 2</translation>
    </message>
    <message>
        <source>They will do about equally well</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Serán más o menos igual de buenos</translation>
    </message>
    <message>
        <source>The triangles are new points. The test error is {pinned_test_error} for degree 2, and {test_error} for degree 14. Degree 14 learned the noise in these 15 dots, and new points have different noise. This is overfitting.</source>
        <extracomment>Step 3: explanation. Keep each {name} as it is.</extracomment>
        <translation>Los triángulos son puntos nuevos. El error de prueba es {pinned_test_error} con el grado 2 y {test_error} con el grado 14. El grado 14 aprendió el ruido de estos 15 puntos, y los puntos nuevos tienen otro ruido. Esto es el sobreajuste.</translation>
    </message>
    <message>
        <source>How does the test error change with the degree? Sketch it</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>¿Cómo cambia el error de prueba con el grado? Dibújalo</translation>
    </message>
    <message>
        <source>This plot shows the training error of each degree. How do you think the test error changes with the degree? Drag across the plot to draw your guess.</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Este gráfico muestra el error de entrenamiento de cada grado. ¿Cómo crees que cambia el error de prueba con el grado? Arrastra sobre el gráfico para dibujar tu predicción.</translation>
    </message>
    <message>
        <source>This plot shows the training error of each degree. How do you think the test error changes with the degree? Draw your guess on the plot.</source>
        <extracomment>Step 4: text on paper</extracomment>
        <translation>Este gráfico muestra el error de entrenamiento de cada grado. ¿Cómo crees que cambia el error de prueba con el grado? Dibuja tu predicción en el gráfico.</translation>
    </message>
    <message>
        <source>The test error first falls to {best_test_error}, while the model learns the shape of the truth. Then the model learns the noise, and the test error rises to {test_error} at degree 14. The training error gives no warning of this.</source>
        <extracomment>Step 4: explanation. Keep each {name} as it is.</extracomment>
        <translation>Primero, el error de prueba baja hasta {best_test_error}, mientras el modelo aprende la forma de la función verdadera. Luego el modelo aprende el ruido, y el error de prueba sube hasta {test_error} en el grado 14. El error de entrenamiento no avisa de ello.</translation>
    </message>
    <message>
        <source>Find a degree whose test error is within 5% of the lowest</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Busca un grado con un error de prueba a un 5% del mínimo</translation>
    </message>
    <message>
        <source>A model that is too simple underfits, and one that is too flexible overfits. The dotted line is the noise floor: the error that the noise alone causes. Find a degree whose test error is within 5% of the lowest.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Un modelo demasiado simple subajusta, y uno demasiado flexible sobreajusta. La línea de puntos es el error irreducible: el que causa el ruido por sí solo. Busca un grado cuyo error de prueba esté a menos de un 5% del mínimo.</translation>
    </message>
    <message>
        <source>Find a degree whose test error is within 5% of the lowest.</source>
        <extracomment>Step 5: text on paper</extracomment>
        <translation>Busca un grado cuyo error de prueba esté a menos de un 5% del mínimo.</translation>
    </message>
    <message>
        <source>Drag the upright marker to the lowest point of the test curve.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Arrastra el marcador vertical hasta el punto más bajo de la curva de prueba.</translation>
    </message>
    <message>
        <source>Degree {model.degree} has a test error of {test_error}. No model can expect less than the noise floor, {noise}. With real data you must not choose by the test error: the lesson “Choosing a model” shows what to do.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>El grado {model.degree} tiene un error de prueba de {test_error}. Ningún modelo puede esperar menos que el error irreducible, {noise}. Con datos reales no debes elegir por el error de prueba: la lección «Elegir un modelo» muestra qué hacer.</translation>
    </message>
    <message>
        <source>Keep degree 14, and bring its test error below 0.08</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>Con el grado 14, haz que el error de prueba baje de 0.08</translation>
    </message>
    <message>
        <source>A flexible model can swing freely where there are no training points. Keep degree 14, and bring its test error below 0.08.</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Un modelo flexible puede oscilar con libertad donde no hay puntos de entrenamiento. Mantén el grado 14 y haz que su error de prueba baje de 0.08.</translation>
    </message>
    <message>
        <source>Keep degree 14. Change the number of points, and bring the test error below 0.08.</source>
        <extracomment>Step 6: text on paper</extracomment>
        <translation>Mantén el grado 14. Cambia el número de puntos y haz que el error de prueba baje de 0.08.</translation>
    </message>
    <message>
        <source>Raise the number of points, N.</source>
        <extracomment>Step 6: hint</extracomment>
        <translation>Aumenta el número de puntos, N.</translation>
    </message>
    <message>
        <source>With {data.n} points, the test error of the same model falls from {before.test_error} to {test_error}. Whether a model is too flexible depends on how much data it has.</source>
        <extracomment>Step 6: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con {data.n} puntos, el error de prueba del mismo modelo baja de {before.test_error} a {test_error}. Que un modelo sea demasiado flexible depende de cuántos datos tenga.</translation>
    </message>
    <message>
        <source>Eight weights draw an elephant, so a match proves little</source>
        <extracomment>Step 7: headline of its slide</extracomment>
        <translation>Ocho pesos dibujan un elefante: ajustar bien demuestra poco</translation>
    </message>
    <message>
        <source>Only eight weights draw this elephant, and one more number wiggles its trunk. So a few weights can match a surprising shape, and a good match to your data proves little. Always judge a model on points that it has not seen. Drag a bar to change its weight.</source>
        <extracomment>Step 7: text</extracomment>
        <translation>Solo ocho pesos dibujan este elefante, y un número más le mueve la trompa. Así que unos pocos pesos pueden reproducir una forma sorprendente, y reproducir bien tus datos demuestra poco. Juzga siempre un modelo con puntos que no haya visto. Arrastra una barra para cambiar su peso.</translation>
    </message>
    <message>
        <source>Only eight weights draw this elephant, and one more number wiggles its trunk. What does this tell you about a model that matches its data well?</source>
        <extracomment>Step 7: text on paper</extracomment>
        <translation>Solo ocho pesos dibujan este elefante, y un número más le mueve la trompa. ¿Qué te dice esto sobre un modelo que reproduce bien sus datos?</translation>
    </message>
    <message>
        <source>“My training error is 0, so my model is perfect.” Is it?</source>
        <extracomment>Step 8: headline of its slide</extracomment>
        <translation>«Error de entrenamiento 0: mi modelo es perfecto». ¿Lo es?</translation>
    </message>
    <message>
        <source>A friend says: “My model has a training error of 0, so it is perfect.” Use these plots to explain, in your own words, why your friend may be wrong.</source>
        <extracomment>Step 8: text</extracomment>
        <translation>Un amigo dice: «Mi modelo tiene un error de entrenamiento de 0, así que es perfecto». Usa estos gráficos para explicar, con tus propias palabras, por qué tu amigo puede estar equivocado.</translation>
    </message>
    <message>
        <source>A friend says: “My model has a training error of 0, so it is perfect.” Do you agree? Explain in your own words.</source>
        <extracomment>Step 8: text on paper</extracomment>
        <translation>Un amigo dice: «Mi modelo tiene un error de entrenamiento de 0, así que es perfecto». ¿Estás de acuerdo? Explícalo con tus propias palabras.</translation>
    </message>
    <message>
        <source>A flexible model can match the noise in its training points. This one has a training error of {train_error}, but a test error of {test_error}.</source>
        <extracomment>Step 8: explanation. Keep each {name} as it is.</extracomment>
        <translation>Un modelo flexible puede reproducir el ruido de sus puntos de entrenamiento. Este tiene un error de entrenamiento de {train_error}, pero un error de prueba de {test_error}.</translation>
    </message>
</context>
<context>
    <name>Lesson: Regularization</name>
    <message>
        <source>Regularization</source>
        <extracomment>Title</extracomment>
        <translation>Regularización</translation>
    </message>
    <message>
        <source>A penalty on large weights stops a flexible model from overfitting.</source>
        <extracomment>Summary</extracomment>
        <translation>Penalizar los pesos grandes impide que un modelo flexible sobreajuste.</translation>
    </message>
    <message>
        <source>To pass through every point, a curve needs huge weights</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Para pasar por todos los puntos hacen falta pesos enormes</translation>
    </message>
    <message>
        <source>Degree 14 passes through all 15 points. To do so, it needs very large positive and negative weights that almost cancel. Look at the numbers on the axis of the plot of weights.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>El grado 14 pasa por los 15 puntos. Para lograrlo, necesita pesos positivos y negativos muy grandes que casi se cancelan. Mira los números del eje del gráfico de pesos.</translation>
    </message>
    <message>
        <source>Use the ridge penalty λ · Σw² to bring the test error below 0.1</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Con ridge, λ · Σw², haz que el error de prueba baje de 0.1</translation>
    </message>
    <message>
        <source>Regularization adds a penalty for large weights to the error that the fit minimizes. The ridge penalty is λ · Σw²: the sum of the squared weights, times a number λ (lambda). Keep the degree, and bring the test error below 0.1.</source>
        <extracomment>Step 2: text</extracomment>
        <translation>La regularización suma, al error que minimiza el ajuste, una penalización por los pesos grandes. La penalización ridge es λ · Σw²: la suma de los pesos al cuadrado, por un número λ (lambda). Mantén el grado y haz que el error de prueba baje de 0.1.</translation>
    </message>
    <message>
        <source>Raise λ until the large swings are gone, but stop before the curve is flat.</source>
        <extracomment>Step 2: hint</extracomment>
        <translation>Sube λ hasta que desaparezcan las grandes oscilaciones, pero detente antes de que la curva quede plana.</translation>
    </message>
    <message>
        <source>At λ = {model.lambda}, the test error has fallen from {before.test_error} to {test_error}. The largest weight shrank from {before.largest_weight} to {largest_weight}. With real data, you would choose λ by validation, as the next lesson shows.</source>
        <extracomment>Step 2: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con λ = {model.lambda}, el error de prueba ha bajado de {before.test_error} a {test_error}. El mayor peso se redujo de {before.largest_weight} a {largest_weight}. Con datos reales, elegirías λ por validación, como muestra la lección siguiente.</translation>
    </message>
    <message>
        <source>At λ = 1,000, are 14 weights more flexible than a straight line?</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Con λ = 1000, ¿son 14 pesos más flexibles que una recta?</translation>
    </message>
    <message>
        <source>Besides its constant term, the intercept, this model has 14 weights. A straight line has only 1. At λ = 1,000 the model will still have all 14. Will it then be more flexible than a straight line without a penalty?</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Además de su término constante, el intercepto, este modelo tiene 14 pesos. Una recta solo tiene 1. Con λ = 1000, el modelo seguirá teniendo los 14. ¿Será entonces más flexible que una recta sin penalización?</translation>
    </message>
    <message>
        <source>Yes: it has more weights</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Sí: tiene más pesos</translation>
    </message>
    <message>
        <source>No: it will be less flexible</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>No: será menos flexible</translation>
    </message>
    <message>
        <source>It still has {non_zero} non-zero weights. But its effective number of parameters, which measures how freely it can follow the data, falls from {before.freedom} to {freedom}. That number includes the intercept, so a line has 2.</source>
        <extracomment>Step 3: explanation. Keep each {name} as it is.</extracomment>
        <translation>Sigue teniendo {non_zero} pesos no nulos. Pero su número efectivo de parámetros, que mide con cuánta libertad puede seguir los datos, baja de {before.freedom} a {freedom}. Ese número incluye el intercepto, así que una recta tiene 2.</translation>
    </message>
    <message>
        <source>With ridge at λ = 100, how many of 8 weights will be exactly 0?</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Con ridge y λ = 100, ¿cuántos de 8 pesos serán exactamente 0?</translation>
    </message>
    <message>
        <source>Degree 8 has 8 weights besides the intercept. With a strong ridge penalty, λ = 100, how many of them will be exactly 0?</source>
        <extracomment>Step 4: text</extracomment>
        <translation>El grado 8 tiene 8 pesos además del intercepto. Con una penalización ridge fuerte, λ = 100, ¿cuántos de ellos serán exactamente 0?</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Those that the truth does not need</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Los que la función verdadera no necesita</translation>
    </message>
    <message>
        <source>All of them</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>All {non_zero} are still non-zero, although the largest is only {largest_weight}. Ridge makes weights smaller, but it does not remove features.</source>
        <extracomment>Step 4: explanation. Keep each {name} as it is.</extracomment>
        <translation>Los {non_zero} siguen siendo distintos de cero, aunque el mayor es solo {largest_weight}. Ridge reduce los pesos, pero no elimina características.</translation>
    </message>
    <message>
        <source>Lasso: keep at most 3 weights, with a test error below 0.1</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Lasso: 3 pesos como máximo y error de prueba menor que 0.1</translation>
    </message>
    <message>
        <source>The lasso penalty is λ · Σ|w|, the sum of the sizes of the weights. As λ grows, it sets weights to exactly 0. Find a λ that leaves at most 3 non-zero weights, with a test error below 0.1.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>La penalización lasso es λ · Σ|w|, la suma de los valores absolutos de los pesos. Al crecer λ, deja pesos exactamente en 0. Busca un λ que deje como máximo 3 pesos no nulos, con un error de prueba menor que 0.1.</translation>
    </message>
    <message>
        <source>The lasso penalty is λ · Σ|w|, the sum of the sizes of the weights. Find a λ that leaves at most 3 non-zero weights, with a test error below 0.1.</source>
        <extracomment>Step 5: text on paper</extracomment>
        <translation>La penalización lasso es λ · Σ|w|, la suma de los valores absolutos de los pesos. Busca un λ que deje como máximo 3 pesos no nulos, con un error de prueba menor que 0.1.</translation>
    </message>
    <message>
        <source>Each line in the plot of weights is one weight. Raise λ until only a few lines are away from 0.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Cada línea del gráfico de pesos es un peso. Sube λ hasta que solo unas pocas líneas queden lejos de 0.</translation>
    </message>
    <message>
        <source>The number of non-zero weights is now {non_zero}, and the test error is {test_error}. The lasso has selected features.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Ahora el número de pesos no nulos es {non_zero}, y el error de prueba es {test_error}. El lasso ha seleccionado características.</translation>
    </message>
    <message>
        <source>The lasso’s diamond has corners, where a weight is 0</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>El rombo del lasso tiene vértices, donde un peso es 0</translation>
    </message>
    <message>
        <source>Why do the two penalties differ? The axes are two weights, and along each ellipse the error is the same. The lasso keeps the weights inside a diamond, and ridge keeps them inside a circle. The lowest error in the diamond is often at a corner, where one weight is 0. A circle has no corners.</source>
        <extracomment>Step 6: text</extracomment>
        <translation>¿Por qué difieren las dos penalizaciones? Los ejes son dos pesos, y a lo largo de cada elipse el error es el mismo. El lasso mantiene los pesos dentro de un rombo, y ridge, dentro de un círculo. El menor error del rombo suele estar en un vértice, donde un peso es 0. Un círculo no tiene vértices.</translation>
    </message>
    <message>
        <source>Compare the two penalties in Fitlab. The axes are two weights, and along each ellipse the error is the same. The lasso keeps the weights inside a diamond, and ridge keeps them inside a circle. Where in each shape is the error lowest?</source>
        <extracomment>Step 6: text on paper</extracomment>
        <translation>Compara las dos penalizaciones en Fitlab. Los ejes son dos pesos, y a lo largo de cada elipse el error es el mismo. El lasso mantiene los pesos dentro de un rombo, y ridge, dentro de un círculo. ¿En qué lugar de cada figura es menor el error?</translation>
    </message>
    <message>
        <source>The inputs become 100 times smaller, and λ stays. What happens?</source>
        <extracomment>Step 7: headline of its slide</extracomment>
        <translation>Entradas 100 veces menores y el mismo λ: ¿qué pasa?</translation>
    </message>
    <message>
        <source>This ridge fit uses its inputs without scaling, from −1 to 1. Now write the same inputs in units that are 100 times larger, from −0.01 to 0.01, and keep λ. What happens?</source>
        <extracomment>Step 7: text</extracomment>
        <translation>Este ajuste ridge usa sus entradas sin escalar, de −1 a 1. Ahora escribe las mismas entradas en unidades 100 veces mayores, de −0.01 a 0.01, y mantén λ. ¿Qué pasa?</translation>
    </message>
    <message>
        <source>Nothing: units do not matter</source>
        <extracomment>Step 7: an answer to choose</extracomment>
        <translation>Nada: las unidades no importan</translation>
    </message>
    <message>
        <source>The fit becomes flat</source>
        <extracomment>Step 7: an answer to choose</extracomment>
        <translation>El ajuste se vuelve plano</translation>
    </message>
    <message>
        <source>The fit swings up and down</source>
        <extracomment>Step 7: an answer to choose</extracomment>
        <translation>El ajuste oscila arriba y abajo</translation>
    </message>
    <message>
        <source>Small inputs need large weights, and the penalty prevents them. The effective number of parameters falls from {before.freedom} to {freedom}, and the test error rises from {before.test_error} to {test_error}. Scale the inputs before you use a penalty.</source>
        <extracomment>Step 7: explanation. Keep each {name} as it is.</extracomment>
        <translation>Las entradas pequeñas necesitan pesos grandes, y la penalización los impide. El número efectivo de parámetros baja de {before.freedom} a {freedom}, y el error de prueba sube de {before.test_error} a {test_error}. Escala las entradas antes de usar una penalización.</translation>
    </message>
</context>
<context>
    <name>Lesson: Splines and trees</name>
    <message>
        <source>Splines and trees</source>
        <extracomment>Title</extracomment>
        <translation>Splines y árboles</translation>
    </message>
    <message>
        <source>Fit in pieces: steps, the cuts of a tree, and splines that stay calm at the edges.</source>
        <extracomment>Summary</extracomment>
        <translation>Ajusta por tramos: escalones, los cortes de un árbol y splines que no oscilan en los bordes.</translation>
    </message>
    <message>
        <source>A step function predicts the mean between its knots</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Una función escalonada predice la media entre sus nodos</translation>
    </message>
    <message>
        <source>A polynomial is one formula for the whole range. A step function cuts the range at some places, called knots, and predicts the mean of each piece. The diamonds mark the knots. Change their number, or drag one along the x axis.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Un polinomio es una sola fórmula para todo el rango. Una función escalonada corta el rango en algunos lugares, llamados nodos, y predice la media de cada tramo. Los rombos marcan los nodos. Cambia su número o arrastra uno a lo largo del eje x.</translation>
    </message>
    <message>
        <source>A tree adds the best cut, one at a time. Are its two cuts the best two?</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>Un árbol añade el mejor corte cada vez. ¿Da con los dos óptimos?</translation>
    </message>
    <message>
        <source>A regression tree chooses its own cuts. It adds the one cut that lowers the error most, then the next, and it never moves a cut. These points lie on a line. Will the tree’s two cuts have the lowest training error that two cuts can have?</source>
        <extracomment>Step 2: text</extracomment>
        <translation>Un árbol de regresión elige sus propios cortes. Añade el corte que más reduce el error, luego el siguiente, y nunca mueve un corte. Estos puntos están sobre una recta. ¿Tendrán los dos cortes del árbol el menor error de entrenamiento posible con dos cortes?</translation>
    </message>
    <message>
        <source>Yes, because each cut was chosen well</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>Sí, porque cada corte se eligió bien</translation>
    </message>
    <message>
        <source>No, two other cuts do better</source>
        <extracomment>Step 2: an answer to choose</extracomment>
        <translation>No, otros dos cortes son mejores</translation>
    </message>
    <message>
        <source>The first cut goes near the middle, but two cuts should divide a line into thirds. This greedy search adds {search_error} to the training error. Such an error is called search bias.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>El primer corte cae cerca del centro, pero dos cortes deberían dividir una recta en tercios. Esta búsqueda voraz suma {search_error} al error de entrenamiento. Un error así se llama sesgo de búsqueda.</translation>
    </message>
    <message>
        <source>Keep three knots, and bring the test error near the noise floor</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Con tres nodos, acerca el error de prueba al error irreducible</translation>
    </message>
    <message>
        <source>Steps cannot follow a slope, wherever they are cut. A spline joins pieces of polynomials smoothly at the knots. Keep the three knots, and bring the test error to less than 25% above the noise floor.</source>
        <extracomment>Step 3: text</extracomment>
        <translation>Los escalones no pueden seguir una pendiente, se corten donde se corten. Un spline une con suavidad tramos de polinomios en los nodos. Mantén los tres nodos y haz que el error de prueba supere el error irreducible en menos de un 25%.</translation>
    </message>
    <message>
        <source>A spline joins pieces of polynomials smoothly at the knots. Keep the three knots, and bring the test error to less than 25% above the noise floor.</source>
        <extracomment>Step 3: text on paper</extracomment>
        <translation>Un spline une con suavidad tramos de polinomios en los nodos. Mantén los tres nodos y haz que el error de prueba supere el error irreducible en menos de un 25%.</translation>
    </message>
    <message>
        <source>Raise the degree of the pieces.</source>
        <extracomment>Step 3: hint</extracomment>
        <translation>Sube el grado de los tramos.</translation>
    </message>
    <message>
        <source>Pieces of degree {model.spline_degree} bring the test error from {before.test_error} to {test_error}.</source>
        <extracomment>Step 3: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con tramos de grado {model.spline_degree}, el error de prueba pasa de {before.test_error} a {test_error}.</translation>
    </message>
    <message>
        <source>Both have 15 weights. Which has the lower test error?</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Ambos tienen 15 pesos. ¿Cuál tiene menos error de prueba?</translation>
    </message>
    <message>
        <source>This polynomial has 15 weights. A natural spline with 13 knots also has 15 weights, and it has no curvature at its two ends. Which will have the lower test error?</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Este polinomio tiene 15 pesos. Un spline natural con 13 nodos también tiene 15 pesos, y no tiene curvatura en sus dos extremos. ¿Cuál tendrá menos error de prueba?</translation>
    </message>
    <message>
        <source>The polynomial</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>El polinomio</translation>
    </message>
    <message>
        <source>The natural spline</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>El spline natural</translation>
    </message>
    <message>
        <source>They will be about the same</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Serán más o menos iguales</translation>
    </message>
    <message>
        <source>The test error falls from {before.test_error} to {test_error}. Each weight of a spline acts only near its own knots, so following the peak does not make the edges swing.</source>
        <extracomment>Step 4: explanation. Keep each {name} as it is.</extracomment>
        <translation>El error de prueba baja de {before.test_error} a {test_error}. Cada peso de un spline solo actúa cerca de sus propios nodos, así que seguir el pico no hace oscilar los bordes.</translation>
    </message>
    <message>
        <source>Too many knots overfit. Bring the test error near the noise floor</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Sobran nodos. Acerca el error de prueba al error irreducible</translation>
    </message>
    <message>
        <source>A spline can overfit too. This one has too many knots. Bring the test error to less than 30% above the noise floor.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Un spline también puede sobreajustar. Este tiene demasiados nodos. Haz que el error de prueba supere el error irreducible en menos de un 30%.</translation>
    </message>
    <message>
        <source>This spline has 28 knots. Change their number, and bring the test error to less than 30% above the noise floor.</source>
        <extracomment>Step 5: text on paper</extracomment>
        <translation>Este spline tiene 28 nodos. Cambia su número y haz que el error de prueba supere el error irreducible en menos de un 30%.</translation>
    </message>
    <message>
        <source>Each knot adds a weight. Use fewer.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Cada nodo añade un peso. Usa menos.</translation>
    </message>
    <message>
        <source>With {model.knot_count} knots the test error is {test_error}. The number of knots does for a spline what the degree does for a polynomial. With real data, you would choose it by validation.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con {model.knot_count} nodos, el error de prueba es {test_error}. El número de nodos es a un spline lo que el grado a un polinomio. Con datos reales, lo elegirías por validación.</translation>
    </message>
</context>
<context>
    <name>Lesson: The challenge</name>
    <message>
        <source>The challenge</source>
        <extracomment>Title</extracomment>
        <translation>El reto</translation>
    </message>
    <message>
        <source>Choose a model for new data, look at the test set once, and get a score.</source>
        <extracomment>Summary</extracomment>
        <translation>Elige un modelo para unos datos nuevos, mira una vez el conjunto de prueba y obtén una puntuación.</translation>
    </message>
    <message>
        <source>Choose a model by validation, then look at the test set once</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Elige por validación y mira una sola vez el conjunto de prueba</translation>
    </message>
    <message>
        <source>The truth behind this data is hidden. Try different bases, degrees and penalties, and choose a model by its validation error. Then look at the test set, once. Your score compares your test error with the lowest test error of many other models.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>La función verdadera de estos datos está oculta. Prueba distintas bases, grados y penalizaciones, y elige un modelo por su error de validación. Luego mira el conjunto de prueba, una sola vez. Tu puntuación compara tu error de prueba con el menor error de prueba de muchos otros modelos.</translation>
    </message>
</context>
<context>
    <name>Lesson: Will more data help?</name>
    <message>
        <source>Will more data help?</source>
        <extracomment>Title</extracomment>
        <translation>¿Ayudarán más datos?</translation>
    </message>
    <message>
        <source>A learning curve tells you whether it is worth collecting more data.</source>
        <extracomment>Summary</extracomment>
        <translation>Una curva de aprendizaje te dice si vale la pena reunir más datos.</translation>
    </message>
    <message>
        <source>A learning curve shows the error at each size of training set</source>
        <extracomment>Step 1: headline of its slide</extracomment>
        <translation>Una curva de aprendizaje da el error según el número de puntos</translation>
    </message>
    <message>
        <source>A learning curve shows how an error changes with the number of training points. This one is the test error, as a mean over many training sets. Its band holds most of them. Drag the upright marker along the curve to see the fit at each size. The verdict and the scores are for all 200 points.</source>
        <extracomment>Step 1: text</extracomment>
        <translation>Una curva de aprendizaje muestra cómo cambia un error con el número de puntos de entrenamiento. Esta es la del error de prueba, como media de muchos conjuntos de entrenamiento. Su banda contiene la mayoría de ellos. Arrastra el marcador vertical a lo largo de la curva para ver el ajuste con cada tamaño. El veredicto y los resultados corresponden a los 200 puntos.</translation>
    </message>
    <message>
        <source>How does the training error change with more points? Sketch it</source>
        <extracomment>Step 2: headline of its slide</extracomment>
        <translation>¿Cómo cambia el error de entrenamiento con más puntos? Dibújalo</translation>
    </message>
    <message>
        <source>The model now has degree 3, so it has four weights. How does its training error change as the training set grows? Drag across the plot to draw your guess.</source>
        <extracomment>Step 2: text</extracomment>
        <translation>Ahora el modelo es de grado 3, así que tiene cuatro pesos. ¿Cómo cambia su error de entrenamiento al crecer el conjunto de entrenamiento? Arrastra sobre el gráfico para dibujar tu predicción.</translation>
    </message>
    <message>
        <source>The model now has degree 3, so it has four weights. How does its training error change as the training set grows? Draw your guess on the plot.</source>
        <extracomment>Step 2: text on paper</extracomment>
        <translation>Ahora el modelo es de grado 3, así que tiene cuatro pesos. ¿Cómo cambia su error de entrenamiento al crecer el conjunto de entrenamiento? Dibuja tu predicción en el gráfico.</translation>
    </message>
    <message>
        <source>The training error rises, from {first_train_error} to {train_error}, and this is normal. A model can match a few points almost exactly, but not many points. So the training error rises toward the noise floor, {noise}.</source>
        <extracomment>Step 2: explanation. Keep each {name} as it is.</extracomment>
        <translation>El error de entrenamiento sube, de {first_train_error} a {train_error}, y es normal. Un modelo puede reproducir casi exactamente unos pocos puntos, pero no muchos. Por eso el error de entrenamiento sube hacia el error irreducible, {noise}.</translation>
    </message>
    <message>
        <source>Truth and model are parabolas. Is test error above training error?</source>
        <extracomment>Step 3: headline of its slide</extracomment>
        <translation>Con el modelo correcto, ¿hay más error al probar que al entrenar?</translation>
    </message>
    <message>
        <source>The truth is a parabola, and so is this model. It was fitted to 15 points. Will its test error be higher than its training error?</source>
        <extracomment>Step 3: text</extracomment>
        <translation>La función verdadera es una parábola, y este modelo también. Se ajustó a 15 puntos. ¿Será su error de prueba mayor que su error de entrenamiento?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No: that happens only when a model overfits</source>
        <extracomment>Step 3: an answer to choose</extracomment>
        <translation>No: eso solo pasa cuando un modelo sobreajusta</translation>
    </message>
    <message>
        <source>The training error is {train_error}, and the test error is {test_error}. Every fit adapts a little to its own points, so even the right model usually has a gap. A gap alone does not show overfitting.</source>
        <extracomment>Step 3: explanation. Keep each {name} as it is.</extracomment>
        <translation>El error de entrenamiento es {train_error}, y el de prueba es {test_error}. Todo ajuste se adapta un poco a sus propios puntos, así que incluso el modelo correcto suele tener una brecha. Una brecha por sí sola no demuestra que haya sobreajuste.</translation>
    </message>
    <message>
        <source>What happens to this line’s test error with 100 times the data?</source>
        <extracomment>Step 4: headline of its slide</extracomment>
        <translation>Con 100 veces más datos, ¿qué error de prueba tendrá la recta?</translation>
    </message>
    <message>
        <source>This line was fitted to 50 noisy points of a parabola. What will happen to its test error with 100 times as much data?</source>
        <extracomment>Step 4: text</extracomment>
        <translation>Esta recta se ajustó a 50 puntos con ruido de una parábola. ¿Qué pasará con su error de prueba con 100 veces más datos?</translation>
    </message>
    <message>
        <source>It will fall to the level of the noise</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Bajará hasta el nivel del ruido</translation>
    </message>
    <message>
        <source>It will fall by half</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Bajará a la mitad</translation>
    </message>
    <message>
        <source>It will stay almost the same</source>
        <extracomment>Step 4: an answer to choose</extracomment>
        <translation>Se quedará casi igual</translation>
    </message>
    <message>
        <source>The test error goes from {before.test_error} to {test_error}, while the noise floor is {noise}. More data lowers the variance, but it does not lower the bias.</source>
        <extracomment>Step 4: explanation. Keep each {name} as it is.</extracomment>
        <translation>El error de prueba pasa de {before.test_error} a {test_error}, mientras que el error irreducible es {noise}. Más datos reducen la varianza, pero no el sesgo.</translation>
    </message>
    <message>
        <source>Bring the test error within 20% of the noise floor</source>
        <extracomment>Step 5: headline of its slide</extracomment>
        <translation>Deja el error de prueba a menos de un 20% del irreducible</translation>
    </message>
    <message>
        <source>The two curves have met, far above the noise floor. This is the sign of underfitting. Bring the test error to less than 20% above the noise floor.</source>
        <extracomment>Step 5: text</extracomment>
        <translation>Las dos curvas se han juntado, muy por encima del error irreducible. Esa es la señal del subajuste. Haz que el error de prueba supere el error irreducible en menos de un 20%.</translation>
    </message>
    <message>
        <source>Change the model, and bring the test error to less than 20% above the noise floor.</source>
        <extracomment>Step 5: text on paper</extracomment>
        <translation>Cambia el modelo y haz que el error de prueba supere el error irreducible en menos de un 20%.</translation>
    </message>
    <message>
        <source>Change the model, not the data.</source>
        <extracomment>Step 5: hint</extracomment>
        <translation>Cambia el modelo, no los datos.</translation>
    </message>
    <message>
        <source>Degree {model.degree} has a test error of {test_error}. When the curves have met far above the noise floor, you need a more flexible model, not more data.</source>
        <extracomment>Step 5: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>El grado {model.degree} tiene un error de prueba de {test_error}. Cuando las curvas se han juntado muy por encima del error irreducible, necesitas un modelo más flexible, no más datos.</translation>
    </message>
    <message>
        <source>The gap is wide. Bring the test error within 20% of the noise floor</source>
        <extracomment>Step 6: headline of its slide</extracomment>
        <translation>Gran brecha. Deja el error de prueba a un 20% del irreducible</translation>
    </message>
    <message>
        <source>With these 40 training points, the test error is still far above the training error. Bring the test error to less than 20% above the noise floor.</source>
        <extracomment>Step 6: text</extracomment>
        <translation>Con estos 40 puntos de entrenamiento, el error de prueba sigue muy por encima del de entrenamiento. Haz que el error de prueba supere el error irreducible en menos de un 20%.</translation>
    </message>
    <message>
        <source>This model of 25 RBFs was fitted to 40 training points. Bring the test error to less than 20% above the noise floor.</source>
        <extracomment>Step 6: text on paper</extracomment>
        <translation>Este modelo de 25 RBF se ajustó a 40 puntos de entrenamiento. Haz que el error de prueba supere el error irreducible en menos de un 20%.</translation>
    </message>
    <message>
        <source>This time more data helps. Raise N.</source>
        <extracomment>Step 6: hint</extracomment>
        <translation>Esta vez, más datos sí ayudan. Sube N.</translation>
    </message>
    <message>
        <source>With {data.n} points, the test error has fallen from {before.test_error} to {test_error}.</source>
        <extracomment>Step 6: shown at the goal. Keep each {name} as it is.</extracomment>
        <translation>Con {data.n} puntos, el error de prueba ha bajado de {before.test_error} a {test_error}.</translation>
    </message>
    <message>
        <source>A parabola fits a parabola, with σ = 0.5. Test error at N = 10,000?</source>
        <extracomment>Step 7: headline of its slide</extracomment>
        <translation>Modelo correcto y σ = 0.5. ¿Error de prueba con N = 10&#xa0;000?</translation>
    </message>
    <message>
        <source>This model and the truth are both parabolas. The noise has a standard deviation of 0.5, and the test error is the mean squared error (MSE). What will the test error be with 10,000 training points?</source>
        <extracomment>Step 7: text</extracomment>
        <translation>Tanto este modelo como la función verdadera son parábolas. El ruido tiene una desviación estándar de 0.5, y el error de prueba es el error cuadrático medio (ECM). ¿Cuánto valdrá el error de prueba con 10&#xa0;000 puntos de entrenamiento?</translation>
    </message>
    <message>
        <source>The fit is now almost exactly the truth, but each new point still brings its own noise. So the test error stays near the square of 0.5, which is {noise}.</source>
        <extracomment>Step 7: explanation. Keep each {name} as it is.</extracomment>
        <translation>Ahora el ajuste es casi exactamente la función verdadera, pero cada punto nuevo sigue trayendo su propio ruido. Por eso el error de prueba se queda cerca del cuadrado de 0.5, que es {noise}.</translation>
    </message>
</context>
<context>
    <name>Table: Simulated patients</name>
    <message>
        <source>Simulated patients</source>
        <extracomment>The name of a table</extracomment>
        <translation>Pacientes simulados</translation>
    </message>
    <message>
        <source>age</source>
        <extracomment>The name of a column</extracomment>
        <translation>edad</translation>
    </message>
    <message>
        <source>blood pressure</source>
        <extracomment>The name of a column</extracomment>
        <translation>presión arterial</translation>
    </message>
    <message>
        <source>patient</source>
        <extracomment>The name of a column</extracomment>
        <translation>paciente</translation>
    </message>
</context>
<context>
    <name>Table: Simulated sales</name>
    <message>
        <source>Simulated sales</source>
        <extracomment>The name of a table</extracomment>
        <translation>Ventas simuladas</translation>
    </message>
    <message>
        <source>year</source>
        <extracomment>The name of a column</extracomment>
        <translation>año</translation>
    </message>
    <message>
        <source>sales</source>
        <extracomment>The name of a column</extracomment>
        <translation>ventas</translation>
    </message>
    <message>
        <source>month</source>
        <extracomment>The name of a column</extracomment>
        <translation>mes</translation>
    </message>
</context>
<context>
    <name>Table: Your own points</name>
    <message>
        <source>Your own points</source>
        <extracomment>The name of a table</extracomment>
        <translation>Tus propios puntos</translation>
    </message>
</context>
<context>
    <name>Table: Your table</name>
    <message>
        <source>Your table</source>
        <translation>Tu tabla</translation>
    </message>
</context>
<context>
    <name>Table: cars.csv</name>
    <message>
        <source>speed (mph)</source>
        <extracomment>The name of a column</extracomment>
        <translation>velocidad (mph)</translation>
    </message>
    <message>
        <source>stopping distance (ft)</source>
        <extracomment>The name of a column</extracomment>
        <translation>distancia de frenado (pies)</translation>
    </message>
</context>
<context>
    <name>Table: cats.csv</name>
    <message>
        <source>body weight (kg)</source>
        <extracomment>The name of a column</extracomment>
        <translation>peso corporal (kg)</translation>
    </message>
    <message>
        <source>heart weight (g)</source>
        <extracomment>The name of a column</extracomment>
        <translation>peso del corazón (g)</translation>
    </message>
    <message>
        <source>sex</source>
        <extracomment>The name of a column</extracomment>
        <translation>sexo</translation>
    </message>
</context>
<context>
    <name>Table: iris.csv</name>
    <message>
        <source>sepal length (cm)</source>
        <extracomment>The name of a column</extracomment>
        <translation>largo del sépalo (cm)</translation>
    </message>
    <message>
        <source>sepal width (cm)</source>
        <extracomment>The name of a column</extracomment>
        <translation>ancho del sépalo (cm)</translation>
    </message>
    <message>
        <source>petal length (cm)</source>
        <extracomment>The name of a column</extracomment>
        <translation>largo del pétalo (cm)</translation>
    </message>
    <message>
        <source>petal width (cm)</source>
        <extracomment>The name of a column</extracomment>
        <translation>ancho del pétalo (cm)</translation>
    </message>
    <message>
        <source>species</source>
        <extracomment>The name of a column</extracomment>
        <translation>especie</translation>
    </message>
</context>
<context>
    <name>Table: motorcycle.csv</name>
    <message>
        <source>time (ms)</source>
        <extracomment>The name of a column</extracomment>
        <translation>tiempo (ms)</translation>
    </message>
    <message>
        <source>acceleration (g)</source>
        <extracomment>The name of a column</extracomment>
        <translation>aceleración (g)</translation>
    </message>
</context>
<context>
    <name>Table: trees.csv</name>
    <message>
        <source>diameter (in)</source>
        <extracomment>The name of a column</extracomment>
        <translation>diámetro (pulgadas)</translation>
    </message>
    <message>
        <source>height (ft)</source>
        <extracomment>The name of a column</extracomment>
        <translation>altura (pies)</translation>
    </message>
    <message>
        <source>volume (ft³)</source>
        <extracomment>The name of a column</extracomment>
        <translation>volumen (pies³)</translation>
    </message>
</context>
</TS>
