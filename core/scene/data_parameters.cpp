#include "core/data/table.h"
#include "core/scene/parameter_rows.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"

namespace fitlab::rows {

std::vector<Parameter> dataRows() {
    const auto data = [](auto field) { return member(&Scene::data, field); };
    const Interval anyValue{-maxMagnitude, maxMagnitude};
    const Condition curve = both(labUses(Shared::Curve), synthetic);
    const Condition importedRows = both(labUses(Shared::Table), [](const Scene& scene) {
        return scene.data.table && scene.data.table->importedRowCount() > 0;
    });
    return {
        {"task", Tr::tr("Task"),
         Tr::tr("Predict a number, or a class. Learning curves, validation and descent can do either."),
         Section::Advanced,
         choice(member(&Scene::task),
                {{"regression", Tr::tr("Regression")}, {"classification", Tr::tr("Classification")}}, 2),
         choosesTask},
        {"data.function", Tr::tr("True function"),
         Tr::tr("The curve that the data really follows. The named ones are stretched over the input range."),
         Section::Data,
         choice(data(&DataOptions::function), {{"linear", Tr::tr("Line")},
                                               {"quadratic", Tr::tr("Quadratic")},
                                               {"cubic", Tr::tr("Cubic")},
                                               {"sine", Tr::tr("Sine")},
                                               {"step", Tr::tr("Step", "a function that jumps")},
                                               {"runge", Tr::tr("Runge’s bell")},
                                               {"kink", Tr::tr("Kinked")},
                                               {"chirp", Tr::tr("Chirp")},
                                               {"custom", Tr::tr("Your formula")}}),
         curve},
        {"data.formula", Tr::tr("y ="), Tr::tr("A formula in x, such as sin(2*pi*x) or abs(x) + x^2."), Section::Data,
         text(data(&DataOptions::formula)),
         both(curve, [](const Scene& scene) { return scene.data.function == Function::Custom; })},
        {"data.n", Tr::tr("Points N"), Tr::tr("How many points the model trains on. 1,000 test points come on top."),
         Section::Data, number(data(&DataOptions::n), {1, maxRows}, logarithmic({1, 1000})),
         both(labUses(Shared::SampleSize), synthetic)},
        {"data.noise", Tr::tr("Noise σ"), Tr::tr("The standard deviation of the Gaussian noise on each y."),
         Section::Data, number(data(&DataOptions::noise), {0, 1e12}, linear({0, 1})),
         both(labUses(Shared::Noise), synthetic)},
        {"data.hidden_revealed", Tr::tr("Reveal the hidden input"),
         Tr::tr("Gives the model the second input, whose effect looks like noise while it is hidden."), Section::Data,
         flag(data(&DataOptions::hiddenRevealed)),
         both(curve, [](const Scene& scene) { return scene.data.hiddenEffect != 0; })},
        {"data.test_fraction", Tr::tr("Held out for testing"),
         Tr::tr("The share of a table’s rows that no fit trains on."), Section::Data,
         number(data(&DataOptions::testFraction), {0, 0.9}, linear({0, 0.9})), importedRows},
        {"data.split", Tr::tr("Test rows"),
         Tr::tr("Hold out rows of a table at random, or the last ones: those with the highest first input. For a "
                "forecast choose the last, and each fold is validated on later rows than it trains on."),
         Section::Data, choice(data(&DataOptions::split), {{"random", Tr::tr("Random")}, {"last", Tr::tr("Last")}}, 2),
         importedRows},
        {"data.keep_groups", Tr::tr("Keep each group together"),
         Tr::tr("In a table with a group column, all the rows of one person, school or machine stay on one side of "
                "the split, and in one fold."),
         Section::Data, flag(data(&DataOptions::keepsGroups)),
         both(importedRows, [](const Scene& scene) { return !scene.data.table->groups.empty(); })},
        {"data.spacing", Tr::tr("Spacing of inputs"), Tr::tr("Training inputs at equal steps, or drawn at random."),
         Section::Advanced,
         choice(data(&DataOptions::spacing), {{"even", Tr::tr("Even")}, {"random", Tr::tr("Random")}}, 2), curve},
        {"data.x_min", Tr::tr("Inputs from"), Tr::tr("The low end of the input range."), Section::Advanced,
         number(data(&DataOptions::xMin), anyValue), curve},
        {"data.x_max", Tr::tr("Inputs to"), Tr::tr("The high end of the input range."), Section::Advanced,
         number(data(&DataOptions::xMax), anyValue), curve},
        {"data.hidden_effect", Tr::tr("Hidden input’s effect"),
         Tr::tr("Adds this multiple of a second input, uniform from −1 to 1, to every y."), Section::Advanced,
         number(data(&DataOptions::hiddenEffect), {0, 1e12}, linear({0, 1})), curve},
        {"seed", Tr::tr("Seed"), Tr::tr("All randomness follows from this number."), Section::Advanced,
         number(member(&Scene::seed), {-maxSeed, maxSeed})},
    };
}

} // namespace fitlab::rows
