// fitlab.com. A Windows prompt does not wait for a program with windows, but for the word "fitlab" it prefers this one
// to fitlab.exe. It runs fitlab.exe with the same arguments, waits, and gives its exit status.

#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <string>

int main() {
    std::wstring self(UNICODE_STRING_MAX_CHARS, 0);
    self.resize(GetModuleFileNameW(nullptr, self.data(), self.size()));
    const std::filesystem::path program = std::filesystem::path(self).replace_extension("exe");

    // Ctrl+C ends this process, and the job then ends fitlab.exe.
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());

    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                        &child)) {
        std::fputs("fitlab: Cannot start fitlab.exe, which must be in the same folder as fitlab.com.\n", stderr);
        return 1;
    }
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
