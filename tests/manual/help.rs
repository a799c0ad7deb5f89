//! Help, completions and the man page.

fn printed(args: &str) -> String {
    let output = crate::bgb(&shlex::split(args).unwrap(), &std::env::temp_dir());
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn commands() -> Vec<String> {
    let help = printed("--help");
    let list = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names = list
        .lines()
        .filter(|it| !it.starts_with("   "))
        .filter_map(|it| it.split_whitespace().next());
    names.filter(|name| *name != "help").map(String::from).collect()
}

#[test]
fn a_bare_bgb_says_what_to_try_first() {
    insta::assert_snapshot!(printed("").replace("bgb.exe", "bgb"));
}

#[test]
fn each_command_has_an_example_a_completion_and_a_place_in_the_manuals() {
    let (completions, man) = (printed("completions bash"), printed("man").replace('\\', ""));
    let page = include_str!("../../docs/commands.md");
    assert!(commands().len() > 10);
    for name in commands() {
        let help = printed(&format!("{name} --help"));
        assert!(
            help.split("Example").nth(1).is_some_and(|it| it.contains(&format!("bgb {name}"))),
            "{name}"
        );
        assert!(completions.contains(&format!("bgb,{name})")), "{name}");
        assert!(man.contains(&format!("bgb {name}")), "{name}");
        assert!(page.contains(&format!("`bgb {name}")), "{name}");
    }
}
