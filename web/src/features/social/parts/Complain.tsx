import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Complaint } from "../Complaint";
import type { Words } from "../words";

/** On somebody's profile. */
export default function Complain(props: Words & { name: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button quiet class="social-complain" onClick={() => setOpen(true)}>
        {props.t("complain")}
      </Button>
      {open && <Complaint {...props} whom={{ name: props.name }} onClose={() => setOpen(false)} />}
    </>
  );
}
