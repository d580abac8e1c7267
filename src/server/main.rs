fn main() -> std::process::ExitCode {
    wachesaw::server_main()
}
