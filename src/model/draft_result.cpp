#include "model/draft_result.h"

namespace stonestep {

Resumable<DraftResult> DraftResult::of(std::function<Setup()> read)
{
    return [read = std::move(read), result = DraftResult(),
            solving = Resumable<Run>()](const Progress &progress) mutable -> std::optional<DraftResult> {
        try {
            if (!solving) {
                const Setup setup = read();
                result.problem = setup.problem;
                solving = Run::solving(setup, Filling::Sound, {});
            }
            std::optional<Run> run = solving(progress);
            if (!run)
                return std::nullopt;
            result.run = std::move(*run);
        } catch (const RecurrenceError &error) {
            result.error = error.message();
            result.place = error.place();
        } catch (const InputError &error) {
            result.error = error.message();
        }
        return result;
    };
}

} // namespace stonestep
